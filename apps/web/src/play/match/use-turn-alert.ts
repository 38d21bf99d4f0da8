import { useEffect } from 'react';
import { playSound } from '../sound/sound.ts';
import { useInTitle } from '../tab-title.ts';

/** Long enough for the last domino's clack to be over. */
const CUE_AFTER_SECONDS = 0.35;

/** Tells a player who is looking elsewhere that it is their turn, with a soft sound and in the tab's title. */
export function useTurnAlert(isYourTurn: boolean): void {
  useInTitle('isYourTurn', isYourTurn);
  useEffect(() => {
    if (isYourTurn) playSound('your-turn', CUE_AFTER_SECONDS);
  }, [isYourTurn]);
}
