import { useMutation } from '@tanstack/react-query';
import { Play, RotateCcw } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { winnersInWords } from '../../play/match/result-words.ts';
import { RoomBoard } from '../../play/match/room-board.tsx';
import { hasGame, playersAt } from '../../play/match/seating.ts';
import { PageHeader, PageTitle } from '../../play/page-header.tsx';
import { client, tellFailure } from '../../play/server/trpc.ts';
import { useRoom } from '../../play/server/use-room.ts';
import { currentPreferences } from '../../play/storage/preferences.ts';
import { Button } from '../../ui/button.tsx';
import { Checkbox } from '../../ui/checkbox.tsx';
import { LoadingPage } from '../../ui/loading-page.tsx';
import { Notice } from '../../ui/notice.tsx';
import { useHoldsPage } from '../../ui/page-holds.ts';
import { Panel } from '../../ui/panel.tsx';
import { useTimeout } from '../../ui/use-timeout.ts';
import { DemoPanel } from './demo-panel.tsx';

const TITLE = 'Auto-Play Demo';
const RESTART_AFTER = 5000;

async function openDemo(): Promise<string> {
  const { code } = await client.room.create.mutate({ hostName: 'Observer', mode: 'auto_play' });
  await client.room.act.mutate({ code, command: { type: 'set-speed', speed: currentPreferences().tableSpeed } });
  return code;
}

interface DemoProps {
  code: string;
  restarts: boolean;
  onRestart: () => void;
  options: ReactNode;
}

function Demo({ code, restarts, onRestart, options }: DemoProps) {
  const { view: room } = useRoom(code);
  const isOver = room?.phase === 'finished';
  useTimeout(isOver && restarts, RESTART_AFTER, onRestart);

  if (!room || !hasGame(room)) return <LoadingPage label="Loading game" />;
  const { game } = room;
  return (
    <main className="beside-board">
      <div>
        <RoomBoard
          room={room}
          title={<PageTitle title={TITLE} />}
          firstActions={[{ icon: RotateCcw, word: 'Restart', onPress: onRestart }]}
        >
          {isOver && game.winner && (
            <Notice role="status">{winnersInWords(game.winner, game, playersAt(room), 'match')}</Notice>
          )}
        </RoomBoard>
      </div>
      <div>
        {options}
        <DemoPanel room={room} />
      </div>
    </main>
  );
}

export default function DemoPage() {
  const [code, setCode] = useState<string>();
  const [restarts, setRestarts] = useState(false);
  const create = useMutation({ mutationFn: openDemo, onSuccess: setCode, onError: tellFailure() });
  useHoldsPage(!!code);
  const start = () => create.mutate();
  const options = <Checkbox label="Auto-restart" checked={restarts} onChange={setRestarts} />;
  if (code) return <Demo key={code} {...{ code, restarts, options }} onRestart={start} />;
  return (
    <>
      <PageHeader title={TITLE} />
      <main>
        <Panel title="Watch four bots play" className="mx-3 mt-8 short:mt-0 grid max-w-md gap-2 sm:mx-auto">
          <p>You see all four hands. Each bot sees only its own.</p>
          <Button size="lg" busy={create.isPending} onClick={start}>
            <Play /> Start
          </Button>
          {options}
        </Panel>
      </main>
    </>
  );
}
