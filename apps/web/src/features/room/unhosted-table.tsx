import { SEATS, teamOf } from '@42/engine';
import type { PlayerView, RoomView } from '@42/room';
import clsx from 'clsx';
import { LogOut } from 'lucide-react';
import type { ReactNode } from 'react';
import { useLargePrintAction } from '../../play/large-print-action.ts';
import { playerInSeat } from '../../play/match/seating.ts';
import { TableRules } from '../../play/match/table-rules.tsx';
import { TEAM_FILL } from '../../table/sitters.ts';
import { ActionBar, type BarAction } from '../../ui/action-bar.tsx';
import { Panel } from '../../ui/panel.tsx';

export interface TableProps {
  room: RoomView;
  onLeave: () => void;
  chat: BarAction;
  notice: ReactNode;
}

interface UnhostedTableProps extends TableProps {
  heading: string;
  title: string;
  wait: ReactNode;
  noteOn: (player: PlayerView) => string;
  /** The buttons that lead on from this screen. */
  children: ReactNode;
}

/** A table before a match that starts by itself. */
export function UnhostedTable({
  room,
  onLeave,
  chat,
  notice,
  heading,
  title,
  wait,
  noteOn,
  children,
}: UnhostedTableProps) {
  const actions = [chat, useLargePrintAction(), { icon: LogOut, word: 'Leave', onPress: onLeave }];
  return (
    <div className="mx-auto grid w-full max-w-lg grid-cols-1 gap-2 px-3 pt-1 pb-8 [--buttons:2] min-[22.5rem]:[--buttons:3]">
      <ActionBar
        title={<h1 className="font-display text-lg leading-tight sm:text-3xl">{heading}</h1>}
        actions={actions}
      />
      <div className="sticky top-notch z-10 empty:hidden">{notice}</div>
      <main className="grid grid-cols-1 gap-4">
        <Panel title={<span className="wrap-anywhere">{title}</span>} className="grid grid-cols-1 gap-3 *:mb-0">
          {wait}
          <ul aria-label="Seats" className="grid auto-rows-fr grid-cols-2 gap-2">
            {SEATS.map((seat) => {
              const player = playerInSeat(room, seat);
              const look = player
                ? `text-white ${TEAM_FILL[teamOf(seat)]}`
                : 'border border-edge border-dashed text-muted';
              return (
                <li
                  key={seat}
                  className={clsx('wrap-anywhere min-h-16 content-center rounded-xl p-2 leading-tight', look)}
                >
                  <bdi className="block font-display text-xl">{player?.name ?? 'Empty'}</bdi> {player && noteOn(player)}
                </li>
              );
            })}
          </ul>
          {children}
        </Panel>
        <Panel title="Table Rules">
          <TableRules settings={room.settings} />
        </Panel>
      </main>
    </div>
  );
}
