// A person's study log holds what they have done alone: puzzles, daily deals and offline matches. It is a grow-only set
// of facts that never change, each with a key made from its content. So merging two copies is their union, in any
// order and any number of times. Ratings and streaks are worked out from the log, and are never stored.
import { SEATS } from '@42/engine';
import * as z from 'zod/mini';

const text = (longest: number) => z.string().check(z.maxLength(longest));
const code = (longest: number) => text(longest).check(z.regex(/^[\w ,.-]+$/));
const between = (least: number, most: number) => z.int().check(z.gte(least), z.lte(most));

/** By the device's clock. What an earlier release stored with no time has 0. */
const at = between(0, Date.UTC(9999, 0));
const puzzle = code(80);
const theme = code(20);
const level = between(1, 3);
const seat = z.enum(SEATS);

export const studyEntrySchema = z.discriminatedUnion('kind', [
  /** An answer to one of the bank's puzzles. It has the puzzle's theme and level, since the bank may be mined again. */
  z.object({ kind: z.literal('answer'), at, puzzle, theme, level, isRight: z.boolean() }),
  /** One of the player's own mistakes, put right. */
  z.object({ kind: z.literal('mended'), at, puzzle }),
  /** The level at which the player chose to start. */
  z.object({ kind: z.literal('start'), at, level }),
  /** Release 2 kept only which puzzles had been tried, and each device's totals. */
  z.object({ kind: z.literal('tried'), at, puzzle }),
  z.object({
    kind: z.literal('totals'),
    at,
    id: code(20),
    rungs: z.record(theme, between(-100, 100)).check(z.refine((rungs) => Object.keys(rungs).length <= 10)),
    solved: between(0, 1_000_000),
  }),
  /** Release 2 kept no record of a daily deal. */
  z.object({ kind: z.literal('daily'), at, date: z.iso.date(), won: z.boolean(), record: z.optional(text(600)) }),
  /** A match that was finished offline. */
  z.object({
    kind: z.literal('match'),
    at,
    id: code(40),
    seat,
    won: z.boolean(),
    names: z.record(seat, text(320)),
    record: text(40_000),
  }),
]);

export type StudyEntry = z.infer<typeof studyEntrySchema>;

export type StudyEntryOf<Kind extends StudyEntry['kind']> = Extract<StudyEntry, { kind: Kind }>;

/** The server and each device keep the latest this many of each kind. */
export const MOST_ENTRIES: Record<StudyEntry['kind'], number> = {
  answer: 5000,
  mended: 2000,
  start: 1,
  tried: 2000,
  totals: 20,
  daily: 4000,
  match: 20,
};

/** In one call, in either direction. */
export const MOST_ENTRIES_AT_ONCE = 250;

/** The 32-bit FNV-1a hash. It tells honest contents apart, and guards against nobody. */
function hashOf(content: string): number {
  let hash = 0x811c9dc5;
  for (let place = 0; place < content.length; place++) hash = Math.imul(hash ^ content.charCodeAt(place), 0x01000193);
  return hash >>> 0;
}

export const fingerprintOf = (content: string): string => hashOf(content).toString(36);

export function keyOfEntry(entry: StudyEntry): string {
  switch (entry.kind) {
    case 'answer':
      return `answer ${entry.puzzle} ${entry.at}`;
    case 'start':
      return `start ${entry.level} ${entry.at}`;
    case 'mended':
    case 'tried':
      return `${entry.kind} ${entry.puzzle}`;
    case 'totals':
    case 'match':
      return `${entry.kind} ${entry.id}`;
    case 'daily':
      return `daily ${entry.date} ${entry.record ? fingerprintOf(entry.record) : entry.won}`;
  }
}

/** Two logs with the same checksum hold the same entries, so neither need be sent. The keys' order does not matter. */
export const checksumOf = (keys: readonly string[]): number => keys.reduce((sum, key) => sum + hashOf(key), 0);

/** Each entry once, from the earliest, without those that are past their kind's limit. Of two with one key, the first stays. */
export function keptEntries(entries: readonly StudyEntry[]): StudyEntry[] {
  const byKey = new Map(entries.map((entry) => [keyOfEntry(entry), entry] as const).reverse());
  const latestFirst = [...byKey].sort(
    ([oneKey, one], [otherKey, other]) => other.at - one.at || (oneKey < otherKey ? 1 : -1),
  );
  const placesLeft = { ...MOST_ENTRIES };
  return latestFirst
    .map(([, entry]) => entry)
    .filter(({ kind }) => placesLeft[kind]-- > 0)
    .reverse();
}
