import { useEffect } from 'react';
import { useIsAnyDialogOpen } from '../../ui/open-dialogs.ts';

async function reloadFor(version: string): Promise<void> {
  history.replaceState({ reloadedFor: version }, '');
  // The service worker would serve the old page again. The new page installs a new one.
  const registration = await navigator.serviceWorker?.getRegistration();
  await registration?.unregister();
  location.reload();
}

/** Reloads a page that is older than its server, at a moment when that costs nothing, and once only. */
export function useNewRelease(newerVersion: string | null, isBetweenHands: boolean): void {
  const isFree = !useIsAnyDialogOpen() && isBetweenHands;
  useEffect(() => {
    if (newerVersion && isFree && history.state?.reloadedFor !== newerVersion) void reloadFor(newerVersion);
  }, [newerVersion, isFree]);
}
