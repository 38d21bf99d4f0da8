import { SEATS } from '@42/engine';
import type { RoomView } from '@42/room';
import { LogOut } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../ui/button.tsx';
import { IconButton } from '../../ui/icon-button.tsx';
import { Panel } from '../../ui/panel.tsx';
import { useMusic } from '../audio/sound.ts';
import type { Ask } from '../game/commands.ts';
import { TableRules } from '../game/table-rules.tsx';
import { Invite } from './invite.tsx';
import { SeatCard } from './seat-card.tsx';

interface WaitingRoomProps {
  room: RoomView;
  ask: Ask;
  onLeave: () => void;
  actions: ReactNode;
  notice: ReactNode;
}

export function WaitingRoom({ room, ask, onLeave, actions, notice }: WaitingRoomProps) {
  const host = room.players.find(({ id }) => id === room.hostId);
  const empty = SEATS.length - room.players.length;
  useMusic('lobby-music');
  return (
    <div className="mx-auto grid w-full max-w-4xl grid-cols-1 gap-2 px-3 pb-8">
      <header className="flex items-center pt-1">
        <h1 className="mr-auto font-display text-xl sm:text-3xl">
          Waiting for Players <span className="text-muted">{room.players.length}/4</span>
        </h1>
        {actions}
        <IconButton label="Leave" onClick={onLeave}>
          <LogOut />
        </IconButton>
      </header>
      <p role="status" className="text-center empty:hidden">
        {notice}
      </p>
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
          {host?.id === room.you?.id ? (
            <Button size="lg" onClick={() => ask({ type: 'start' })}>
              {empty === 0 ? 'Start Game' : `Start with ${empty} More ${empty === 1 ? 'Bot' : 'Bots'}`}
            </Button>
          ) : (
            <p className="wrap-anywhere text-center text-lg">{host?.name} will start the game.</p>
          )}
        </div>
        <div className="grid grid-cols-1 gap-4">
          <Panel title="Invite">
            <Invite code={room.code} copied="Room code copied to clipboard!" />
          </Panel>
          <Panel title="Table Rules">
            <TableRules settings={room.settings} />
          </Panel>
        </div>
      </main>
    </div>
  );
}
