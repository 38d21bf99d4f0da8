import type { Seat } from '@42/engine';
import { readJson, writeJson, writeText } from './browser-storage.ts';

/** A match that was finished in this browser, which no server knows of. */
export interface OfflineMatch {
  readonly id: string;
  readonly at: number;
  readonly seat: Seat;
  readonly won: boolean;
  readonly names: Readonly<Record<Seat, string>>;
  readonly record: string;
}

const KEY = 'offline-history';
const VERSION = 1;
const MOST_MATCHES = 20;

/** From the latest. */
export const offlineMatches = (): OfflineMatch[] =>
  readJson(KEY, ({ matches }: { matches: OfflineMatch[] }) =>
    matches.filter(({ record, names }) => typeof record === 'string' && names.north),
  ) ?? [];

export function keepOfflineMatch(match: OfflineMatch): void {
  const others = offlineMatches().filter(({ id }) => id !== match.id);
  writeJson(KEY, { version: VERSION, matches: [match, ...others].slice(0, MOST_MATCHES) });
}

export const forgetOfflineMatches = (): void => void writeText(KEY, null);
