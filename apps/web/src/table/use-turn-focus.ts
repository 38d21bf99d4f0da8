import { type RefObject, useEffect } from 'react';

/** When a turn comes, puts the keyboard on the control that takes it, unless the player is busy elsewhere. */
export function useTurnFocus(scope: RefObject<HTMLElement | null>, selector: string, isTurn: boolean): void {
  useEffect(() => {
    const focused = document.activeElement;
    if (!isTurn || focused?.matches(selector)) return;
    if (focused !== document.body && !scope.current?.contains(focused)) return;
    scope.current?.querySelector<HTMLElement>(selector)?.focus({ preventScroll: true });
  }, [scope, selector, isTurn]);
}
