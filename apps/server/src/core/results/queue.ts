// The `unread_results` table, which holds each reader's queue.
import { and, eq, gt, inArray, sql } from 'drizzle-orm';
import type { Db } from '../../platform/db/database.ts';
import type { Reader } from './reader.ts';
import { type Result, readerBackfills, results, type Unread, unreadResults } from './schema.ts';

const ROWS_AT_ONCE = 200;

export type Queueable = Pick<Result, 'id' | 'at' | 'kind' | 'rated'>;

export const QUEUEABLE = { id: results.id, at: results.at, kind: results.kind, rated: results.rated };

/** A row for each reader that wants each of the results. */
export const unreadRowsFor = (readers: readonly Reader[], stored: readonly Queueable[]): Unread[] =>
  stored.flatMap((result) =>
    readers
      .filter((reader) => reader.wants(result))
      .map(({ name }) => ({ result: result.id, reader: name, at: result.at })),
  );

/** A row that is there already is locked, so that its reader sees what this transaction does to the result. */
export async function enqueue(transaction: Db, rows: Unread[]): Promise<void> {
  if (rows.length === 0) return;
  await transaction
    .insert(unreadResults)
    .values(rows)
    .onConflictDoUpdate({ target: [unreadResults.result, unreadResults.reader], set: { at: sql`excluded.at` } });
}

/** Takes the row off the queue. There is no result if another node or another call has read it first. */
export async function claim(transaction: Db, { result, reader }: Unread): Promise<Result | undefined> {
  const claimed = await transaction
    .delete(unreadResults)
    .where(and(eq(unreadResults.result, result), eq(unreadResults.reader, reader)))
    .returning();
  if (claimed.length === 0) return undefined;
  const [stored] = await transaction.select().from(results).where(eq(results.id, result));
  return stored;
}

const PLACE = sql`(${unreadResults.at}, ${unreadResults.result})`;

const placeOf = ({ at, result }: Unread) => sql`(${at.toISOString()}::text::timestamptz, ${result})`;

/** The next rows of a reader's queue, oldest first. */
export const unreadAfter = (db: Db, reader: string, after: Unread | undefined): Promise<Unread[]> =>
  db
    .select()
    .from(unreadResults)
    .where(and(eq(unreadResults.reader, reader), after && sql`${PLACE} > ${placeOf(after)}`))
    .orderBy(unreadResults.at, unreadResults.result)
    .limit(ROWS_AT_ONCE);

/** The rows ahead of this one whose results share a person with its own. Undefined if too many are ahead to look through. */
export async function unreadAheadOf(db: Db, row: Unread): Promise<Unread[] | undefined> {
  const ahead = await db
    .select()
    .from(unreadResults)
    .where(and(eq(unreadResults.reader, row.reader), sql`${PLACE} < ${placeOf(row)}`))
    .orderBy(unreadResults.at, unreadResults.result)
    .limit(ROWS_AT_ONCE);
  if (ahead.length === ROWS_AT_ONCE) return undefined;
  if (ahead.length === 0) return [];
  const ids = [row, ...ahead].map(({ result }) => result);
  const found = await db
    .select({ id: results.id, people: results.people })
    .from(results)
    .where(inArray(results.id, ids));
  const peopleOf = new Map(found.map(({ id, people }) => [id, people]));
  const own = peopleOf.get(row.result) ?? [];
  return ahead.filter(({ result }) => peopleOf.get(result)?.some((person) => own.includes(person)));
}

/** Queues some of the results that release 2 left unread. Resolves with whether any may be left. */
export async function queueFlagged(db: Db, readers: readonly Reader[]): Promise<boolean> {
  // The order is that of the flag's index. With none, a database that has no statistics yet reads every result.
  const flagged = await db
    .select({ id: results.id })
    .from(results)
    .where(sql`${results.unread}`)
    .orderBy(results.at)
    .limit(ROWS_AT_ONCE);
  const ids = flagged.map(({ id }) => id);
  if (ids.length === 0) return false;
  await db.transaction(async (transaction) => {
    const cleared = await transaction
      .update(results)
      .set({ unread: false })
      .where(and(inArray(results.id, ids), results.unread))
      .returning(QUEUEABLE);
    await enqueue(transaction, unreadRowsFor(readers, cleared));
  });
  return true;
}

/** Queues some of the results that are older than the reader. Resolves with whether any may be left. */
export const queueThePast = (db: Db, reader: Reader): Promise<boolean> =>
  db.transaction(async (transaction) => {
    // A new database is left empty, so that a backup can still be restored into it.
    if ((await transaction.select({ id: results.id }).from(results).limit(1)).length === 0) return false;
    const [backfill] = await transaction
      .insert(readerBackfills)
      .values({ reader: reader.name })
      .onConflictDoUpdate({ target: readerBackfills.reader, set: { reader: reader.name } })
      .returning();
    if (!backfill || backfill.isDone) return false;
    const next = await transaction
      .select(QUEUEABLE)
      .from(results)
      .where(gt(results.id, backfill.lastResult))
      .orderBy(results.id)
      .limit(ROWS_AT_ONCE);
    await enqueue(transaction, unreadRowsFor([reader], next));
    await transaction
      .update(readerBackfills)
      .set({ lastResult: next.at(-1)?.id, isDone: next.length === 0 })
      .where(eq(readerBackfills.reader, reader.name));
    return next.length > 0;
  });
