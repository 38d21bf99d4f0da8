import { randomUUID } from 'node:crypto';
import { setImmediate as yieldToMoves } from 'node:timers/promises';
import { sql } from 'drizzle-orm';
import { type Database, type Db, rowsOf } from '../db/database.ts';

export type Source = Pick<Database, 'db' | 'hasOneConnection'>;

const AT_ONCE = 500;

/** These rows are most of the database and, but for when to mail one, never change. So noting their keys is enough. */
const BULKY: Readonly<Record<string, { key: string; order: string; atOnce: number } | undefined>> = {
  room_entries: { key: 'room, seq', order: 'room, seq', atOnce: AT_ONCE },
  // A report may hold megabytes of screenshot.
  bug_reports: { key: 'id', order: 'at', atOnce: 1 },
};

const AS_JSON = 'row_to_json(stored)::text as row';

function queryFor(table: string): string {
  const bulky = BULKY[table];
  return bulky ? `select ${bulky.key} from ${table} order by ${bulky.order}` : `select ${AS_JSON} from ${table} stored`;
}

function rowsWithKeys(table: string, key: string, keys: readonly object[]) {
  const noted = sql`json_populate_recordset(null::${sql.raw(table)}, ${JSON.stringify(keys)}::text::json)`;
  return sql`select ${sql.raw(`${AS_JSON} from ${table} stored`)} join ${noted} noted ${sql.raw(`using (${key}) order by ${key}`)}`;
}

async function* batchesFrom(db: Db, cursor: string, table: string): AsyncGenerator<string[]> {
  const bulky = BULKY[table];
  for (;;) {
    const noted = rowsOf<{ row: string }>(
      await db.execute(sql.raw(`fetch ${bulky?.atOnce ?? AT_ONCE} from ${cursor}`)),
    );
    if (noted.length === 0) return;
    const rows = bulky ? rowsOf<{ row: string }>(await db.execute(rowsWithKeys(table, bulky.key, noted))) : noted;
    if (rows.length > 0) yield rows.map(({ row }) => row);
    await yieldToMoves();
  }
}

/**
 * Hands over the tables' rows as JSON, a few at a time, as they were at one moment. A transaction would keep every move
 * from a database with one connection, so there the cursors outlive it, and `take` may be as slow as it likes.
 */
export async function readSnapshot(
  { db, hasOneConnection }: Source,
  tables: readonly string[],
  take: (table: string, rows: readonly string[]) => Promise<void>,
): Promise<void> {
  const id = randomUUID();
  const cursorFor = (table: string) => `"${id} ${table}"`;

  async function read(from: Db): Promise<void> {
    for (const table of tables)
      for await (const rows of batchesFrom(from, cursorFor(table), table)) await take(table, rows);
  }

  await db.transaction(
    async (transaction) => {
      const hold = hasOneConnection ? 'with hold' : '';
      for (const table of tables)
        await transaction.execute(sql.raw(`declare ${cursorFor(table)} cursor ${hold} for ${queryFor(table)}`));
      if (!hasOneConnection) await read(transaction);
    },
    { isolationLevel: 'repeatable read', accessMode: 'read only' },
  );
  if (!hasOneConnection) return;
  try {
    await read(db);
  } finally {
    for (const table of tables) await db.execute(sql.raw(`close ${cursorFor(table)}`));
  }
}
