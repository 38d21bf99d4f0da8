import { type Declaration, type Seat, teamOf } from '@42/engine';
import { and, arrayContains, desc, eq, inArray, sql } from 'drizzle-orm';
import { results } from '../../core/results/schema.ts';
import { batchesOf } from '../../platform/db/batches.ts';
import type { Db } from '../../platform/db/database.ts';

const HANDS_COUNTED = 2000;
const HANDS_AT_ONCE = 200;

interface Contract {
  readonly bidder: Seat;
  readonly amount: number;
  readonly declaration: Declaration;
}

interface Tally extends Omit<Contract, 'bidder'> {
  /** Whether the person was the bidder. Otherwise they defended. */
  readonly isOwn: boolean;
  readonly isMade: boolean;
  readonly hands: number;
}

async function latestHandIds(db: Db, person: string): Promise<string[]> {
  const rows = await db
    .select({ id: results.id })
    .from(results)
    .where(and(arrayContains(results.people, [person]), eq(results.kind, 'hand')))
    .orderBy(desc(results.at))
    .limit(HANDS_COUNTED);
  return rows.map(({ id }) => id);
}

const handsWith = (db: Db, person: string, ids: readonly string[]) =>
  db
    .select({
      contract: sql<Contract | null>`${results.last} -> 'contract'`,
      isMade: sql<boolean>`${results.last} ->> 'outcome' = 'made'`,
      // Someone who held two seats has none here.
      seat: sql<Seat | null>`(
        select min(key) from jsonb_each(${results.seats})
        where value -> 'people' @> to_jsonb(${person}::text)
        having count(*) = 1 and every(value ->> 'whyNotCounted' is null)
      )`,
    })
    .from(results)
    .where(inArray(results.id, ids));

/**
 * The contracts of the person's latest hands at this server's tables, with how many hands each had. A hand that their
 * partner bid is left out, as are those that do not count for statistics.
 */
export async function contractsOf(db: Db, person: string): Promise<Tally[]> {
  const tallies = new Map<string, Tally>();
  for (const ids of batchesOf(await latestHandIds(db, person), HANDS_AT_ONCE)) {
    for (const { contract, isMade, seat } of await handsWith(db, person, ids)) {
      if (!contract || !seat) continue;
      const { bidder, amount, declaration } = contract;
      const isOwn = bidder === seat;
      if (!isOwn && teamOf(bidder) === teamOf(seat)) continue;
      const key = [isOwn, amount, declaration, isMade].join();
      tallies.set(key, { isOwn, amount, declaration, isMade, hands: 1 + (tallies.get(key)?.hands ?? 0) });
    }
  }
  return [...tallies.values()];
}
