import { type RefObject, useEffect } from 'react';
import { guardAgainstSlip } from '../ui/slip-guard.ts';

/** The control that a player at the keyboard wants next, from the likeliest. */
const WANTED = [
  '.sheet :checked',
  '.prompt [aria-haspopup]',
  '.hand [aria-disabled="false"]:has([data-highlight])',
  '.hand [aria-disabled="false"]',
  '.hand button',
];

const wantedIn = (scope: ParentNode) =>
  WANTED.map((selector) => scope.querySelector<HTMLElement>(selector)).find(Boolean);

/** Moves the keyboard's focus to the hand, after a button such as Hint whose result is shown there. */
export function focusHand(): void {
  guardAgainstSlip();
  wantedIn(document)?.focus({ preventScroll: true });
}

/**
 * When a turn comes or changes, puts the keyboard on the control that takes it, unless the player is busy elsewhere.
 * `turn` is a key that changes whenever the focus should move, or null while the turn is somebody else's.
 */
export function useTurnFocus(cloth: RefObject<HTMLElement | null>, turn: string | null): void {
  useEffect(() => {
    const focused = document.activeElement;
    const isFree = focused === document.body || focused?.closest('.hand, .prompt, .flag-place');
    if (turn !== null && isFree && cloth.current) wantedIn(cloth.current)?.focus({ preventScroll: true });
  }, [cloth, turn]);
}
