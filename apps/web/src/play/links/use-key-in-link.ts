import { useEffect, useEffectEvent } from 'react';

/** Takes a key out of the address once it has been used, so that whoever copies the address does not pass it on. */
export const dropKeyFromAddress = (): void => history.replaceState(null, '', location.pathname);

/**
 * Calls `onKey` with the secret key of a link such as `/clubs/CODE#member=KEY`, where `name` is `member`. The key comes
 * after the `#`, which a browser sends to no server. A link to the page that is already open changes only that part
 * and loads nothing, so the hook listens for that too.
 */
export function useKeyInLink(name: string, onKey: (key: string) => void): void {
  const handleKey = useEffectEvent(onKey);
  useEffect(() => {
    function readKey() {
      const key = new URLSearchParams(location.hash.slice(1)).get(name);
      if (key) handleKey(key);
    }
    readKey();
    addEventListener('hashchange', readKey);
    return () => removeEventListener('hashchange', readKey);
  }, [name]);
}
