import { SEATS } from '@42/engine';
import type { RoomView } from '@42/room';
import { LogOut } from 'lucide-react';
import type { ReactNode } from 'react';
import { LobbyLink } from '../../app/lobby-link.tsx';
import { Button } from '../../ui/button.tsx';
import { IconButton } from '../../ui/icon-button.tsx';
import { Panel } from '../../ui/panel.tsx';
import { useOpensAtTop } from '../../ui/use-opens-at-top.ts';
import { useMusic } from '../audio/sound.ts';
import type { Ask } from '../game/commands.ts';
import { TableRules } from '../game/table-rules.tsx';
import { Tally } from '../game/tally.tsx';
import { Onlookers, onlookersIn } from '../people/onlookers.tsx';
import { TurnClock } from '../people/turn-clock.tsx';
import { Yourself } from '../people/yourself.tsx';
import { ChangeRules } from './change-rules.tsx';
import { Invite } from './invite.tsx';
import { Knocker } from './knocker.tsx';
import { SeatCard } from './seat-card.tsx';
import { StartControls } from './start-controls.tsx';

interface WaitingRoomProps {
  room: RoomView;
  ask: Ask;
  onLeave: () => void;
  onResult: () => void;
  actions: ReactNode;
  notice: ReactNode;
}

/** Before the first match, and between the later ones. */
export function WaitingRoom({ room, ask, onLeave, onResult, actions, notice }: WaitingRoomProps) {
  const { you, tally, settings } = room;
  const seated = room.players.filter(({ seat }) => seat).length;
  useMusic('lobby-music');
  useOpensAtTop(room.code);

  const seeResult = room.game && (
    <Button variant="secondary" size="sm" onClick={onResult}>
      Last Result
    </Button>
  );
  return (
    <div className="mx-auto grid w-full max-w-4xl grid-cols-1 gap-2 px-3 pb-8">
      <header className="flex flex-wrap items-center pt-1">
        <h1 className="mr-auto font-display text-xl sm:text-3xl">
          {room.matchNumber > 0 ? 'Between Matches' : 'Waiting for Players'}{' '}
          <span className="text-muted">{seated}/4</span>
        </h1>
        {actions}
        <IconButton label="Leave" onClick={onLeave}>
          <LogOut />
        </IconButton>
      </header>
      <div role="status" className="sticky top-0 z-10 rounded-xl bg-wood p-1 text-center empty:hidden">
        {notice}
      </div>
      <main className="grid grid-cols-1 items-start gap-4 md:grid-cols-2">
        <div className="grid grid-cols-1 gap-3">
          <section
            aria-label="Seats"
            className="felt grid grid-cols-2 gap-2 rounded-3xl border-4 border-[#5a3417] p-2 shadow-card"
          >
            <h2 className="rounded-full bg-team-blue text-center font-display">Blue partners</h2>
            <h2 className="rounded-full bg-team-red text-center font-display">Red partners</h2>
            {SEATS.map((seat) => (
              <SeatCard key={seat} {...{ room, seat, ask }} />
            ))}
          </section>
          <StartControls {...{ room, ask }} />
          {onlookersIn(room).length > 0 && (
            <Panel title="Watching">
              <Onlookers {...{ room, ask }} />
              {!you?.seat && <Knocker room={room} />}
            </Panel>
          )}
          {tally.length > 0 && (
            <Panel title="Tally" action={seeResult}>
              <Tally tally={tally} />
            </Panel>
          )}
        </div>
        <div className="grid grid-cols-1 gap-4">
          <Panel title="Invite">
            <Invite code={room.code} copied="Room code copied to clipboard!" />
          </Panel>
          <Panel title="You">
            <Yourself {...{ room, ask }} />
          </Panel>
          <Panel title="Table Rules" action={you?.id === room.hostId && <ChangeRules {...{ settings, ask }} />}>
            <div className="grid grid-cols-1 gap-3">
              <TableRules settings={settings} />
              <TurnClock {...{ room, ask }} />
            </div>
          </Panel>
          <LobbyLink variant="ghost" />
        </div>
      </main>
    </div>
  );
}
