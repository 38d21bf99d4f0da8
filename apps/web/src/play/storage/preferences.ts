import type { Speed } from '@42/room';
import { useSyncExternalStore } from 'react';
import { createSignal } from '../../ui/signal.ts';
import { DEFAULT_PREFERENCES, STORAGE, type StoredIn } from './keys.ts';

export type Preferences = StoredIn<typeof STORAGE.preferences>;

export const SPEED_NAMES: Record<Speed, string> = { relaxed: 'Relaxed', normal: 'Normal', brisk: 'Brisk' };

export const readPreferences = (): Preferences => STORAGE.preferences.read() ?? DEFAULT_PREFERENCES;

const changes = createSignal();
let preferences = readPreferences();

function adopt(next: Preferences): void {
  preferences = next;
  changes.emit();
}

window.addEventListener('storage', ({ key }) => key === STORAGE.preferences.name && adopt(readPreferences()));

export const currentPreferences = (): Preferences => preferences;

/** False if the browser refuses to store them. They then hold until the page is closed. */
export function savePreferences(next: Preferences): boolean {
  adopt(next);
  return STORAGE.preferences.write(next);
}

export const watchPreferences = changes.watch;

export const usePreferences = (): Preferences => useSyncExternalStore(watchPreferences, currentPreferences);

export const setLargePrint = (largePrint: boolean): void => void savePreferences({ ...preferences, largePrint });

/** Call it once: it keeps the page's print the size that the player wants. */
export function followLargePrint(): void {
  const follow = () => void document.documentElement.toggleAttribute('data-large-print', preferences.largePrint);
  watchPreferences(follow);
  follow();
}
