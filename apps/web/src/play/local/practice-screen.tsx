import type { ReactNode } from 'react';
import type { BarAction } from '../../ui/action-bar.tsx';
import { RoomBoard } from '../match/room-board.tsx';
import { hasGame, type StartedRoom } from '../match/seating.ts';
import { PageTitle, type WayBack } from '../page-header.tsx';
import { type LocalRoom, useLocalRoom } from './use-local-room.ts';

interface PracticeScreenProps {
  title: string;
  local: LocalRoom;
  actions?: readonly BarAction[];
  back?: WayBack;
  isReviewed?: boolean;
  /** The notice once the hand is over. */
  result: (room: StartedRoom) => ReactNode;
}

/** One given hand against the bots, played in the page. */
export function PracticeScreen({ title, local, actions, back, isReviewed, result }: PracticeScreenProps) {
  const { room, send } = useLocalRoom(local);
  if (!room || !hasGame(room)) return null;
  const isOver = room.game.results.length > 0 && room.phase !== 'trick_acknowledgment';
  return (
    <main className="game-screen">
      <RoomBoard {...{ room, send, isReviewed }} title={<PageTitle {...{ title, back }} />} firstActions={actions}>
        {isOver && result(room)}
      </RoomBoard>
    </main>
  );
}
