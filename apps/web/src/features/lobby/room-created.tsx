import { Link } from 'wouter';
import { Button, buttonClass } from '../../ui/button.tsx';
import { Panel } from '../../ui/panel.tsx';
import { Invite } from '../room/invite.tsx';

export default function RoomCreated({ code, onAnother }: { code: string; onAnother: () => void }) {
  return (
    <Panel title="Room Created" className="animate-rise">
      <Invite code={code} copied="Room code copied to clipboard" />
      <h3 className="mt-4 font-display text-xl">How to play</h3>
      <ol className="list-decimal pl-5 leading-snug">
        <li>Send the link, or read out the code.</li>
        <li>Everyone gives a name and picks a seat. Partners sit across from each other.</li>
        <li>Start when you are ready. Bots take any empty seats.</li>
      </ol>
      <div className="mt-4 grid gap-2">
        <Link href={`/game/${code}`} className={buttonClass()}>
          Enter Room
        </Link>
        <Button variant="secondary" onClick={onAnother}>
          Create Another Room
        </Button>
      </div>
    </Panel>
  );
}
