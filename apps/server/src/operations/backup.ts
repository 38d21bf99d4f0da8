import { sql } from 'drizzle-orm';
import { z } from 'zod';
import { type Db, rowsOf } from '../db/database.ts';
import { upgradeData } from './upgrade.ts';

/** Every table, each after those that it refers to. */
export const TABLES = [
  'users',
  'sessions',
  'statistics',
  'standings',
  'coin_ledger',
  'challenge_progress',
  'counted_matches',
  'played_matches',
  'results',
  'credits',
  'merges',
  'bug_reports',
  'room_entries',
  'rooms',
] as const;

const FORMAT = 'texas42-backup';
const VERSION = 2;

export type WriteLine = (line: string) => Promise<void>;

/** Gives a query's rows as JSON, a few at a time. It needs a transaction. */
async function* batchesOf(transaction: Db, table: string, order = ''): AsyncGenerator<string[]> {
  await transaction.execute(
    sql.raw(`declare dump cursor for select row_to_json(stored)::text as row from ${table} stored ${order}`),
  );
  for (;;) {
    // A report may hold megabytes of screenshot.
    const rows = rowsOf<{ row: string }>(
      await transaction.execute(sql.raw(`fetch ${table === 'bug_reports' ? 1 : 500} from dump`)),
    );
    if (rows.length === 0) break;
    yield rows.map(({ row }) => row);
  }
  await transaction.execute(sql`close dump`);
}

const inSnapshot = (db: Db, work: (transaction: Db) => Promise<void>) =>
  db.transaction(work, { isolationLevel: 'repeatable read', accessMode: 'read only' });

/** The whole database at one moment, as lines of JSON that suit either kind of database. */
export const writeBackup = (db: Db, write: WriteLine): Promise<void> =>
  inSnapshot(db, async (transaction) => {
    await write(JSON.stringify({ format: FORMAT, version: VERSION }));
    for (const table of TABLES) {
      for await (const rows of batchesOf(transaction, table))
        await write(`{"table":"${table}","rows":[${rows.join()}]}`);
    }
    await write(JSON.stringify({ end: true }));
  });

export const writeReports = (db: Db, write: WriteLine): Promise<void> =>
  inSnapshot(db, async (transaction) => {
    for await (const rows of batchesOf(transaction, 'bug_reports', 'order by at')) await write(rows.join('\n'));
  });

const headerSchema = z.object({ format: z.literal(FORMAT), version: z.int() });

const lineSchema = z.union([
  z.object({ table: z.enum(TABLES), rows: z.array(z.record(z.string(), z.unknown())).min(1) }),
  z.object({ end: z.literal(true) }),
]);

function parseLine<Value>(schema: z.ZodType<Value>, line: string, complaint: string): Value {
  try {
    return schema.parse(JSON.parse(line));
  } catch {
    throw new Error(complaint);
  }
}

/** Fills an empty database, wholly or not at all. Resolves with the number of rows. */
export const restoreBackup = (db: Db, readLines: () => AsyncIterable<string>): Promise<number> =>
  db.transaction(async (transaction) => {
    for (const table of TABLES) {
      const rows = rowsOf(await transaction.execute(sql.raw(`select 1 from ${table} limit 1`)));
      if (rows.length > 0) throw new Error('the database is not empty; restore into a new DATA_DIR or DATABASE_URL');
    }
    let [number, restored] = [0, 0];
    for await (const line of readLines()) {
      if (++number === 1) {
        const { version } = parseLine(headerSchema, line, 'this is not a Texas 42 backup');
        if (version > VERSION) throw new Error(`this backup is in format ${version}, from a newer release`);
        continue;
      }
      const batch = parseLine(lineSchema, line, `line ${number} of the backup is damaged`);
      if ('end' in batch) return upgradeData(transaction).then(() => restored);
      const table = sql.identifier(batch.table);
      // Only the columns that the backup has, so that any added since take their defaults.
      const columns = sql.join(
        Object.keys(batch.rows[0] ?? {}).map((name) => sql.identifier(name)),
        sql`, `,
      );
      const rows = sql`json_populate_recordset(null::${table}, ${JSON.stringify(batch.rows)}::text::json)`;
      await transaction.execute(sql`insert into ${table} (${columns}) select ${columns} from ${rows}`);
      restored += batch.rows.length;
    }
    throw new Error('the backup is cut short');
  });
