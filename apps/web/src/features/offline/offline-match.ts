import { readText, writeText } from '../../app/browser-storage.ts';

export const OFFLINE_KEY = 'offline-match';

export const hasOfflineMatch = (): boolean => readText(OFFLINE_KEY) !== null;

export const dropOfflineMatch = (): void => void writeText(OFFLINE_KEY, null);
