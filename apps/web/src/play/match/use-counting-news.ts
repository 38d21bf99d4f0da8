import type { RoomView } from '@42/room';
import { useEffect, useRef } from 'react';
import { toast } from '../../ui/toast.ts';
import { stakeInWords } from '../ratings/stake-words.ts';
import { whyInWords } from './counting-words.ts';

/**
 * Shows a toast when a change of seats stops the match from counting, and when the match comes to affect the player's
 * rating in an unusual way.
 */
export function useCountingNews(room: RoomView): void {
  const { whyNotCounted: why, you } = room;
  const told = useRef(why);
  const isSeated = !!you?.seat;
  useEffect(() => {
    const isNews = why !== told.current && (why === 'seat-changed-hands' || why === 'two-seats');
    told.current = why;
    if (isNews && isSeated) toast({ description: whyInWords(why), variant: 'notice' });
  }, [why, isSeated]);

  // Once the match is over, its result screen shows this, so no toast is needed.
  const stakeNews = room.game?.winner ? undefined : stakeInWords(room);
  useEffect(() => {
    if (stakeNews) toast({ description: stakeNews, variant: 'notice' });
  }, [stakeNews]);
}
