import { and, arrayContains, desc, eq, gt } from 'drizzle-orm';
import { type ResultSeat, results } from '../../core/results/schema.ts';
import { ApiError } from '../../platform/api-error.ts';
import type { Db } from '../../platform/db/database.ts';
import { MINUTE } from '../../platform/durations.ts';
import { waitInWords } from '../../platform/limits.ts';

const REMEMBERED_FOR = 24 * 60 * MINUTE;

/** The first walk-out in a day is free, since anyone can be called away once. After that the wait doubles with each. */
const waitAfter = (walkOuts: number) => (walkOuts < 2 ? 0 : Math.min(60, 2 ** (walkOuts - 1)) * MINUTE);

/** Throws if the person must still wait before Play Now. Only walk-outs from rated matches with other people count. */
export async function checkHasWaited(
  db: Db,
  { person, name }: { person: string; name: string },
  now: number,
): Promise<void> {
  const { people, kind, solo, rated, at, seats } = results;
  const isRecent = gt(at, new Date(now - REMEMBERED_FOR));
  const recent = await db
    .select({ at, seats })
    .from(results)
    .where(and(arrayContains(people, [person]), eq(kind, 'walk-out'), eq(solo, false), eq(rated, true), isRecent))
    .orderBy(desc(at));
  // The result of a walk-out also names a partner who shared the loss.
  const isOwnDoing = (seat: ResultSeat) => seat.people.includes(person) && seat.whyNotCounted !== 'deserted';
  const walkOuts = recent.filter((result) => Object.values(result.seats).some(isOwnDoing));
  const wait = (walkOuts[0]?.at.getTime() ?? 0) + waitAfter(walkOuts.length) - now;
  if (walkOuts.length < 2 || wait <= 0) return;
  throw new ApiError(
    'walked-out',
    `${name} has walked out of ${walkOuts.length} matches in a day, so Play Now opens again in ${waitInWords(wait)}.`,
  );
}
