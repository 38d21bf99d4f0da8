import { useState } from 'react';
import { navigate, useHistoryState } from 'wouter/use-browser-location';
import { guardAgainstSlip } from './slip-guard.ts';
import { useNewScreen } from './use-new-screen.ts';

/**
 * A screen that takes the place of another for a while, under the same address. It has an entry of its own in the
 * browser's history, so that Back closes it and finds the first screen as it was left.
 */
export function useSideScreen<Screen>() {
  const [opened, setOpened] = useState<{ id: number; screen: Screen }>();
  const entry = useHistoryState<{ sideScreen?: number } | null>();
  const shown = opened && entry?.sideScreen === opened.id ? opened.screen : undefined;
  useNewScreen(shown);

  function open(screen: Screen): void {
    const id = Date.now();
    setOpened({ id, screen });
    navigate(location.href, { state: { sideScreen: id } });
  }

  /** The browser goes back a moment later, and a second tap meanwhile would leave the first screen too. */
  function close(): void {
    guardAgainstSlip();
    history.back();
  }
  return { shown, open, close };
}
