// Ratings as results move them: one at a time, or all over again.
import { and, eq, inArray, ne, not, sql } from 'drizzle-orm';
import { users } from '../accounts/schema.ts';
import type { Db } from '../db/database.ts';
import type { Accounts } from '../results/accounts.ts';
import { type Result, results } from '../results/schema.ts';
import { ratedBy } from './of-result.ts';
import { type RatingChange, type RatingRow, ratingChanges, ratings } from './schema.ts';

/** Well under PostgreSQL's 65,535 parameters to a statement. */
const ROWS_AT_ONCE = 2000;

export async function ratingsOf(db: Db, people: readonly string[]): Promise<Map<string, RatingRow>> {
  const rows = people.length > 0 ? await db.select().from(ratings).where(inArray(ratings.userId, people)) : [];
  return new Map(rows.map((row) => [row.userId, row]));
}

export async function rateAccounts(transaction: Db, result: Result, accounts: Accounts): Promise<void> {
  if (!result.rated || result.kind === 'hand') return;
  for (const { row, change } of ratedBy(result, accounts, await ratingsOf(transaction, [...accounts.keys()]))) {
    const [isNew] = await transaction.insert(ratingChanges).values(change).onConflictDoNothing().returning();
    if (isNew) await transaction.insert(ratings).values(row).onConflictDoUpdate({ target: ratings.userId, set: row });
  }
}

function* batchesOf<Row>(rows: readonly Row[]): Generator<Row[]> {
  for (let start = 0; start < rows.length; start += ROWS_AT_ONCE) yield rows.slice(start, start + ROWS_AT_ONCE);
}

/** Results that are read meanwhile wait for it, or are caught up with afterwards. */
export const rebuildRatings = (db: Db): Promise<{ players: number; matches: number }> =>
  db.transaction(async (transaction) => {
    await transaction.execute(sql`lock table ${ratings}, ${ratingChanges}`);
    const { id, kind, at, seats, rules, winner, rated, unread } = results;
    const all = await transaction
      .select({ id, kind, at, seats, rules, winner })
      .from(results)
      .where(and(eq(rated, true), ne(kind, 'hand'), not(unread)))
      .orderBy(at, id);
    const made = await transaction.select({ id: users.id, createdAt: users.createdAt }).from(users);
    const accounts = new Map(made.map((user) => [user.id, user.createdAt]));
    const [current, changes] = [new Map<string, RatingRow>(), [] as RatingChange[]];
    for (const result of all) {
      for (const { row, change } of ratedBy(result, accounts, current)) {
        current.set(row.userId, row);
        changes.push(change);
      }
    }
    await transaction.delete(ratingChanges);
    await transaction.delete(ratings);
    for (const rows of batchesOf([...current.values()])) await transaction.insert(ratings).values(rows);
    for (const rows of batchesOf(changes)) await transaction.insert(ratingChanges).values(rows);
    return { players: current.size, matches: new Set(changes.map(({ result }) => result)).size };
  });
