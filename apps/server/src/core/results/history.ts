import { SEATS, teamOf } from '@42/engine';
import { bySeat } from '@42/room';
import { and, arrayContains, desc, inArray, ne } from 'drizzle-orm';
import { batchesOf } from '../../platform/db/batches.ts';
import type { Db } from '../../platform/db/database.ts';
import { type Result, results } from './schema.ts';

const RESULTS_AT_ONCE = 100;

/** A result as one of its people may see it, with nobody's id in it. */
function ownResults(result: Result, person: string) {
  const { id, kind, match, at, seats, score, winner, record, hands } = result;
  const own = SEATS.filter((seat) => seats[seat].people.includes(person));
  const names = bySeat((seat) => seats[seat].name);
  const startedBy = bySeat((seat) => seats[seat].startedBy);
  return own.map((seat) => ({
    ...{ id, kind, match, seat, names, startedBy, score, hands, record },
    at: at.getTime(),
    won: winner === teamOf(seat),
    whyNotCounted: own.length > 1 ? ('two-seats' as const) : seats[seat].whyNotCounted,
  }));
}

/** Matches and walk-outs, newest first. Their records have finished hands only. */
export async function historyFor(db: Db, person: string, limit: number) {
  const rows = await db
    .select()
    .from(results)
    .where(and(arrayContains(results.people, [person]), ne(results.kind, 'hand')))
    .orderBy(desc(results.at))
    .limit(limit);
  return rows.flatMap((result) => ownResults(result, person));
}

/** Oldest first. */
export async function allResultsFor(db: Db, person: string) {
  const inOrder = [results.at, results.id];
  const isOwn = arrayContains(results.people, [person]);
  const found = await db
    .select({ id: results.id })
    .from(results)
    .where(isOwn)
    .orderBy(...inOrder);
  const allIds = found.map(({ id }) => id);
  const all: ReturnType<typeof ownResults> = [];
  for (const ids of batchesOf(allIds, RESULTS_AT_ONCE)) {
    const rows = await db
      .select()
      .from(results)
      .where(inArray(results.id, ids))
      .orderBy(...inOrder);
    all.push(...rows.flatMap((result) => ownResults(result, person)));
  }
  return all;
}
