import { SEATS, teamOf } from '@42/engine';
import type { Reservation, RoomView } from '@42/room';
import clsx from 'clsx';
import { LogOut } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useLargePrintAction } from '../../play/large-print-action.ts';
import { namesOf, seatedPeople } from '../../play/match/seating.ts';
import { TableRules } from '../../play/match/table-rules.tsx';
import { TEAM_FILL } from '../../table/sitters.ts';
import { listed } from '../../table/words/terms.ts';
import { type Action, ActionBar } from '../../ui/action-bar.tsx';
import { buttonClass } from '../../ui/button.tsx';
import { Panel } from '../../ui/panel.tsx';

interface ReservedTableProps {
  room: RoomView;
  reserved: Reservation;
  onLeave: () => void;
  chat: Action;
  notice: ReactNode;
}

function waitInWords(room: RoomView, { until, startsShort }: Reservation): string {
  const awaited = namesOf(seatedPeople(room).filter(({ isReady }) => !isReady));
  const time = new Date(until).toLocaleString([], { weekday: 'long', hour: 'numeric', minute: '2-digit' });
  if (seatedPeople(room).length === 0) return 'This match is not being played here any more.';
  if (awaited.length === 0) return 'Everyone is here.';
  return `Waiting for ${listed(awaited)}. From ${time}, ${startsShort ? 'a bot plays for whoever is missing' : 'a team that is short forfeits'}.`;
}

/** A tournament's table before its match, which starts by itself. */
export default function ReservedTable({ room, reserved, onLeave, chat, notice }: ReservedTableProps) {
  const title = (
    <h1 className="font-display text-lg leading-tight sm:text-3xl">{room.you?.seat ? 'Your Table' : 'The Table'}</h1>
  );
  const actions = [chat, useLargePrintAction(), { icon: LogOut, word: 'Leave', onPress: onLeave }];
  const seated = SEATS.flatMap((seat) =>
    room.players.flatMap((player) => (player.seat === seat ? { ...player, seat } : [])),
  );
  return (
    <div className="mx-auto grid w-full max-w-lg grid-cols-1 gap-2 px-3 pt-1 pb-8 [--buttons:2] min-[22.5rem]:[--buttons:3]">
      <ActionBar title={title} actions={actions} />
      <div className="sticky top-0 z-10 empty:hidden">{notice}</div>
      <main className="grid grid-cols-1 gap-4">
        <Panel
          title={<span className="wrap-anywhere">{reserved.title}</span>}
          className="grid grid-cols-1 gap-3 *:mb-0"
        >
          <p role="status" className="wrap-anywhere text-lg leading-snug">
            {waitInWords(room, reserved)}
          </p>
          <ul className="grid grid-cols-2 gap-2">
            {seated.map(({ id, name, seat, isReady }) => (
              <li
                key={id}
                className={clsx('wrap-anywhere rounded-xl p-2 text-white leading-tight', TEAM_FILL[teamOf(seat)])}
              >
                <bdi className="block font-display text-xl">{name}</bdi> {isReady ? 'Here' : 'Not here yet'}
              </li>
            ))}
          </ul>
          <Link href={reserved.link} className={buttonClass({ variant: 'secondary' })}>
            Back to the Tournament
          </Link>
        </Panel>
        <Panel title="Table Rules">
          <TableRules settings={room.settings} />
        </Panel>
      </main>
    </div>
  );
}
