import type { RoomView } from '@42/room';
import { useEffect } from 'react';
import { type Replies, trpc } from '../../../play/server/trpc.ts';

export type Met = Replies['stranger']['met'][number];

/** The other people of this room, with their ratings, and whether they are friends or blocked. */
export function useMet({ code, players, you }: RoomView, lookEvery?: number): Met[] {
  const others = String(players.flatMap(({ id, isBot }) => (isBot || id === you?.id ? [] : id)));
  const { data = [], refetch } = trpc.stranger.met.useQuery({ code }, { enabled: false });
  const isInside = !!you;
  useEffect(() => {
    if (!isInside || !(others || lookEvery)) return;
    void refetch();
    const timer = lookEvery && setInterval(refetch, lookEvery);
    return () => clearInterval(timer);
  }, [others, isInside, refetch, lookEvery]);
  return data;
}
