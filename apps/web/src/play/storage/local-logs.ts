import { readText, writeText } from './browser-storage.ts';

export const OFFLINE_KEY = 'offline-match';

export const DAILY_KEY = 'daily-deal';

export const hasOfflineMatch = (): boolean => readText(OFFLINE_KEY) !== null;

export const dropOfflineMatch = (): void => void writeText(OFFLINE_KEY, null);

/** They hold the player's name. */
export function dropLocalLogs(): void {
  for (const key of [OFFLINE_KEY, DAILY_KEY]) writeText(key, null);
}
