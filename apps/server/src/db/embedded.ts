import { existsSync } from 'node:fs';
import { mkdir, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { drizzle } from 'drizzle-orm/pglite';
import { migrate } from 'drizzle-orm/pglite/migrator';
import lockfile from 'proper-lockfile';
import type { Database } from './database.ts';

/** A lock that has not been touched for this long was left by a killed process. */
const STALE_AFTER = 4000;

/** PGlite takes no lock of its own, and two processes on one folder lose rows without a word. */
async function lock(dataDir: string): Promise<() => Promise<void>> {
  try {
    await mkdir(dataDir, { recursive: true, mode: 0o700 });
    return await lockfile.lock(dataDir, {
      lockfilePath: join(dataDir, 'lock'),
      stale: STALE_AFTER,
      update: 1000,
      // Its first touch is dated up to a second ahead.
      retries: { retries: (STALE_AFTER + 1500) / 250, factor: 1, minTimeout: 250 },
    });
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    const reason = code === 'ELOCKED' ? 'is in use by another Texas 42 server' : `cannot be used (${message})`;
    throw new Error(`the data folder ${dataDir} ${reason}; set DATA_DIR to another`);
  }
}

/** A kill during the first start leaves a folder that never opens, so it gets its name only once it is whole. */
async function initialise(folder: string): Promise<void> {
  const draft = `${folder}.new`;
  await rm(draft, { recursive: true, force: true });
  await (await PGlite.create(draft)).close();
  await rename(draft, folder);
}

export async function openEmbedded(dataDir: string, migrationsFolder: string): Promise<Database> {
  const unlock = await lock(dataDir);
  const folder = join(dataDir, 'database');
  if (!existsSync(folder)) await initialise(folder);
  const client = await PGlite.create(folder);
  const db = drizzle({ client, casing: 'snake_case' });
  await migrate(db, { migrationsFolder });
  return {
    db,
    prepared: async <Row>(query: string, parameter: string) => (await client.query<Row>(query, [parameter])).rows,
    async close() {
      await client.close();
      await unlock();
    },
  };
}
