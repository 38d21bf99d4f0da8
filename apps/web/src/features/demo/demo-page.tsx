import { Play, RotateCcw } from 'lucide-react';
import { useEffect, useEffectEvent, useState } from 'react';
import { PageHeader } from '../../app/page-header.tsx';
import { tellFailure, trpc } from '../../app/trpc.ts';
import { Button } from '../../ui/button.tsx';
import { Checkbox } from '../../ui/checkbox.tsx';
import { Panel } from '../../ui/panel.tsx';
import { Spinner } from '../../ui/spinner.tsx';
import { RoomTable } from '../game/room-table.tsx';
import { hasStarted } from '../game/seating.ts';
import { useRoom } from '../room/use-room.ts';
import { DemoPanel } from './demo-panel.tsx';

const RESTART_AFTER = 5000;

function Demo({ code, onFinished }: { code: string; onFinished?: () => void }) {
  const { view } = useRoom(code);
  const isDue = view?.phase === 'finished' && onFinished !== undefined;
  const restart = useEffectEvent(() => onFinished?.());
  useEffect(() => {
    const timer = isDue ? setTimeout(restart, RESTART_AFTER) : undefined;
    return () => clearTimeout(timer);
  }, [isDue]);

  if (!view || !hasStarted(view)) return <Spinner label="Loading game" />;
  return (
    <div className="beside-table">
      <div>
        <RoomTable room={view} />
      </div>
      <DemoPanel room={view} />
    </div>
  );
}

export default function DemoPage() {
  const [code, setCode] = useState<string>();
  const [restarts, setRestarts] = useState(false);
  const create = trpc.room.create.useMutation({ onSuccess: (room) => setCode(room.code), onError: tellFailure() });
  const start = () => create.mutate({ hostName: 'Observer', mode: 'auto_play' });
  return (
    <>
      <PageHeader title="Auto-Play Demo">
        <div className="flex items-center gap-3 px-2">
          <Checkbox label="Auto-restart" checked={restarts} onChange={setRestarts} />
          {code && (
            <Button variant="secondary" size="sm" busy={create.isPending} onClick={start}>
              <RotateCcw /> Restart
            </Button>
          )}
        </div>
      </PageHeader>
      <main>
        {code ? (
          <Demo key={code} code={code} onFinished={restarts ? start : undefined} />
        ) : (
          <Panel title="Watch four bots play" className="mx-3 mt-8 max-w-md sm:mx-auto">
            <p className="mb-4">You see all four hands. Each bot sees only its own.</p>
            <Button size="lg" className="w-full" busy={create.isPending} onClick={start}>
              <Play /> Start
            </Button>
          </Panel>
        )}
      </main>
    </>
  );
}
