import type { RoomView } from '@42/room';
import { useEffect } from 'react';
import { type Replies, trpc } from '../../../play/server/trpc.ts';

export type Met = Replies['stranger']['met'][number];

const othersIn = ({ players, you }: RoomView) =>
  players.flatMap(({ id, isBot }) => (isBot || id === you?.id ? [] : id));

/** The other people of this room, with their ratings, and whether they are friends or blocked. */
export function useMet(room: RoomView): Met[] {
  const { code, chat, you } = room;
  // The chat tells of everyone who came, and so of those who have left again.
  const enabled = !!you && (othersIn(room).length > 0 || chat.some(({ playerId }) => playerId !== you.id));
  return trpc.stranger.met.useQuery({ code }, { enabled }).data ?? [];
}

/**
 * Refetches the answer of `useMet` when people come or go, or a match moves their ratings. A screen calls it once,
 * however many of its parts call `useMet`.
 */
export function useFreshMet(room: RoomView): void {
  const others = String(othersIn(room));
  const isOver = !!room.game?.winner;
  const utils = trpc.useUtils();
  useEffect(() => {
    // A first answer that is still on its way would otherwise be taken for the fresh one.
    if (others) void utils.stranger.met.cancel().then(() => utils.stranger.met.invalidate());
  }, [others, isOver, utils]);
}
