import { useLayoutEffect } from 'react';
import { guardAgainstSlip } from './slip-guard.ts';

/** No page loads when one screen takes another's place, so the old one's scrolling and second tap would carry over. */
export function useNewScreen(screen: unknown): void {
  useLayoutEffect(() => {
    scrollTo(0, 0);
    return guardAgainstSlip;
  }, [screen]);
}
