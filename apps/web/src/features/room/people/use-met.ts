import type { RoomView } from '@42/room';
import { useEffect } from 'react';
import { type Replies, trpc } from '../../../play/server/trpc.ts';

export type Met = Replies['stranger']['met'][number];

/** The other people of this room, with their ratings, and whether they are friends or blocked. */
export function useMet({ code, players, chat, you }: RoomView, refetchInterval?: number): Met[] {
  const others = String(players.flatMap(({ id, isBot }) => (isBot || id === you?.id ? [] : id)));
  // The chat tells of everyone who came, and so of those who have left again.
  const enabled = !!you && (!!others || chat.some(({ playerId }) => playerId !== you.id));
  const { data = [], refetch } = trpc.stranger.met.useQuery({ code }, { enabled, refetchInterval });
  useEffect(() => void (enabled && others && refetch()), [enabled, others, refetch]);
  return data;
}
