import type { RoomView } from '@42/room';
import { useEffect, useRef } from 'react';
import { toast } from '../../ui/toast.ts';
import { whyInWords } from './counting-words.ts';

/** Tells a player at once when another's coming stops the match from counting. Any other reason is their own doing. */
export function useCountingNews({ whyNotCounted: why, you }: RoomView): void {
  const told = useRef(why);
  const isSeated = !!you?.seat;
  useEffect(() => {
    const isNews = why !== told.current && (why === 'seat-changed-hands' || why === 'two-seats');
    told.current = why;
    if (isNews && isSeated) toast({ description: whyInWords(why), variant: 'notice' });
  }, [why, isSeated]);
}
