import type { RoomView } from '@42/room';
import { Pencil } from 'lucide-react';
import { type FormEvent, useState } from 'react';
import { SignInButton } from '../../../play/account/sign-in-button.tsx';
import type { Ask } from '../../../play/match/commands.ts';
import { playerOf } from '../../../play/match/seating.ts';
import { NameField } from '../../../play/setup/name-field.tsx';
import { storeName } from '../../../play/setup/setup.ts';
import { Button } from '../../../ui/button.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { ChangeDevice } from './change-device.tsx';

function Rename({ name, ask }: { name: string; ask: Ask }) {
  const [draft, setDraft] = useState<string>();
  const close = () => setDraft(undefined);

  async function submit(event: FormEvent) {
    event.preventDefault();
    if (!draft || !(await ask({ type: 'rename', name: draft }))) return;
    storeName(draft);
    close();
  }

  return (
    <>
      <Button variant="secondary" size="sm" onClick={() => setDraft(name)}>
        <Pencil /> Change Name
      </Button>
      <Dialog open={draft !== undefined} onClose={close} title="Change Name" size="sm">
        <form className="grid gap-3" onSubmit={submit}>
          <NameField name={draft ?? ''} onChange={setDraft} />
          <Button type="submit" disabled={!draft?.trim()}>
            Save Name
          </Button>
        </form>
      </Dialog>
    </>
  );
}

/** What anyone in a room can do about who they are there. */
export function Yourself({ room, ask }: { room: RoomView; ask: Ask }) {
  return (
    <div className="grid gap-2">
      <div className="flex flex-wrap gap-2 *:grow">
        <Rename name={playerOf(room, room.you?.id)?.name ?? ''} ask={ask} />
        {room.you?.seat && !room.policy.reserved?.isPrivate && <ChangeDevice code={room.code} />}
      </div>
      <SignInButton reason="With an account, your seat follows you to any device." />
    </div>
  );
}
