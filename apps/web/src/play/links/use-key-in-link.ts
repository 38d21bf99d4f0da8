import { useEffect, useEffectEvent } from 'react';
import { useLocationProperty } from 'wouter/use-browser-location';

/** Takes a key out of the address once it has been used, so that whoever copies the address does not pass it on. */
export const dropKeyFromAddress = (): void => history.replaceState(null, '', location.pathname);

/**
 * The secret key of a link such as `/clubs/CODE#member=KEY`, where `name` is `member`. The key comes after the `#`,
 * which a browser sends to no server.
 */
export function useKeyInLink(name: string): string | null {
  const hash = useLocationProperty(() => location.hash);
  return new URLSearchParams(hash.slice(1)).get(name);
}

/** Calls `onKey` once for each such key, whether its link loads the page or finds it open. */
export function useOnKeyInLink(name: string, onKey: (key: string) => void): void {
  const key = useKeyInLink(name);
  const handleKey = useEffectEvent(onKey);
  useEffect(() => {
    if (key) handleKey(key);
  }, [key]);
}
