import type { ReactNode } from 'react';
import { PageHeader } from '../../app/page-header.tsx';
import { RoomTable } from '../game/room-table.tsx';
import { hasStarted, type StartedRoom } from '../game/seating.ts';
import { type LocalTable, useLocalRoom } from './use-local-room.ts';

interface PracticeScreenProps {
  title: string;
  table: LocalTable;
  actions?: ReactNode;
  /** Laid over the table once the hand is over. */
  result: (room: StartedRoom) => ReactNode;
}

/** One given hand against the bots, played in the page. */
export function PracticeScreen({ title, table, actions, result }: PracticeScreenProps) {
  const { room, send } = useLocalRoom(table);
  if (!room || !hasStarted(room)) return null;
  const isOver = room.game.results.length > 0 && room.phase !== 'trick_acknowledgment';
  return (
    <div className="grid h-dvh grid-cols-1 grid-rows-[auto_minmax(0,1fr)] overflow-clip">
      <PageHeader title={title}>{actions}</PageHeader>
      <main>
        <RoomTable room={room} send={send}>
          {isOver && result(room)}
        </RoomTable>
      </main>
    </div>
  );
}
