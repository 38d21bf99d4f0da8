import type { RoomView } from '@42/room';
import { SkipForward } from 'lucide-react';
import { useLocation } from 'wouter';
import { useTablesWaiting } from '../../play/server/use-own-tables.ts';

/** The Next Table action, for play over days. It shows when another table needs the player and this one does not. */
export function useNextTable({ terms, game }: RoomView) {
  const [, navigate] = useLocation();
  const [next] = useTablesWaiting();
  if (!next || terms.absence !== 'wait' || game?.legal.length) return [];
  return [{ icon: SkipForward, word: 'Next Table', onPress: () => navigate(`/game/${next.roomCode}`) }];
}
