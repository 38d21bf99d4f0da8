import { useQuery } from '@tanstack/react-query';
import { useEffect } from 'react';
import { NEWER_BUILD } from '../play/server/newer-build.ts';
import { queryClient } from '../play/server/trpc.ts';
import { isPageHeld } from '../ui/page-holds.ts';

/** A table may be reloaded only during the shake between two hands, so this is shorter than the briefest shake. */
const TRY_EVERY = 250;

/** Reloads a page that is older than its server's, at the first moment when that loses nothing. */
export function Updater() {
  const { data: build, isError } = useQuery(NEWER_BUILD);
  useEffect(() => {
    if (!build || isError) return undefined;
    const timer = setInterval(() => {
      // A cache on the way may bring the old page back, which must not then reload without end.
      const hasTried = history.state?.reloadedFor === build;
      if (hasTried || isPageHeld() || queryClient.isMutating() || !navigator.onLine) return;
      history.replaceState({ ...history.state, reloadedFor: build }, '');
      location.reload();
    }, TRY_EVERY);
    return () => clearInterval(timer);
  }, [build, isError]);
  return null;
}
