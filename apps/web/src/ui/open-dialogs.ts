import { useEffect, useState, useSyncExternalStore } from 'react';
import { useHoldsPage } from './page-holds.ts';
import { createSignal } from './signal.ts';

const changes = createSignal();
let count = 0;

function add(more: number): void {
  count += more;
  changes.emit();
}

/** Counts the component as an open dialog, which keeps the page from reloading and other dialogs from interrupting. */
export function useCountedAsOpen(isOpen: boolean): void {
  useHoldsPage(isOpen);
  useEffect(() => {
    if (!isOpen) return;
    add(1);
    return () => add(-1);
  }, [isOpen]);
}

export const useIsAnyDialogOpen = (): boolean => useSyncExternalStore(changes.watch, () => count > 0);

/** For a dialog that nobody asked for: false until the player has closed whichever they were reading or typing in. */
export function useMayInterrupt(): boolean {
  const isBusy = useIsAnyDialogOpen();
  const [hasBeenFree, setFree] = useState(false);
  if (!isBusy && !hasBeenFree) setFree(true);
  return hasBeenFree;
}
