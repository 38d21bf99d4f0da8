import { useLayoutEffect } from 'react';

/** No page loads when one screen takes another's place, so the browser would keep the old one's scrolling. */
export function useOpensAtTop(screen: unknown): void {
  useLayoutEffect(() => void scrollTo(0, 0), [screen]);
}
