import { createReadStream, createWriteStream } from 'node:fs';
import { createInterface } from 'node:readline';
import { pipeline } from 'node:stream/promises';
import { createGunzip, createGzip } from 'node:zlib';

/** The rows of a backup file, a batch of one table at a time. */
export async function* batchesIn(file: string): AsyncGenerator<{ table?: string; rows?: object[] }> {
  for await (const line of createInterface({ input: createReadStream(file).pipe(createGunzip()) }))
    yield JSON.parse(line);
}

/** Every row of a backup file, by table. */
export async function rowsByTable(file: string): Promise<Record<string, object[]>> {
  const tables: Record<string, object[]> = {};
  for await (const { table, rows = [] } of batchesIn(file)) {
    if (!table) continue;
    tables[table] ??= [];
    tables[table].push(...rows);
  }
  return tables;
}

/** Writes batches of rows as a backup file, from which `texas42 restore` can fill a database. */
export async function writeBackup(file: string, batches: Iterable<{ table: string; rows: object[] }>): Promise<void> {
  const lineOf = (value: object) => `${JSON.stringify(value)}\n`;
  function* lines() {
    yield lineOf({ format: 'texas42-backup', version: 3 });
    for (const batch of batches) yield lineOf(batch);
    yield lineOf({ end: true });
  }
  await pipeline(lines, createGzip({ level: 1 }), createWriteStream(file));
}
