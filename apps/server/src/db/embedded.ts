import { existsSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { PGlite } from '@electric-sql/pglite';
import { drizzle } from 'drizzle-orm/pglite';
import { migrate } from 'drizzle-orm/pglite/migrator';
import { putInPlace } from '../put-in-place.ts';
import { repeat } from '../repeat.ts';
import { dailyBackupsIn, databaseFolder } from './data-folder.ts';
import type { Database, Supervisor } from './database.ts';
import { embeddedClient } from './embedded-client.ts';
import { codeOf, DISK_FULL, reasonOf } from './failures.ts';
import { lockFolder } from './folder-lock.ts';
import { MortalPGlite } from './pglite.ts';

const KEEP_UP_EVERY = 1000;

/** A kill during the first start leaves a folder that never opens, so it gets its name only once it is whole. */
async function initialise(folder: string): Promise<void> {
  const draft = `${folder}.new`;
  try {
    await rm(draft, { recursive: true, force: true, maxRetries: 10 });
    await (await MortalPGlite.start(draft)).close();
    await putInPlace(draft, folder);
  } catch (error) {
    throw new Error(`no database could be made in ${folder} (${reasonOf(error)}); make room, or set DATA_DIR`);
  }
}

async function wayOut(error: unknown, dataDir: string): Promise<string> {
  if (codeOf(error) === DISK_FULL) return 'make room on its disk';
  const latest = (await dailyBackupsIn(dataDir)).at(-1);
  return `if it is damaged, move that folder elsewhere and run: texas42 restore ${latest ? `"${latest}"` : 'BACKUP'}`;
}

async function open(dataDir: string, migrationsFolder: string) {
  const folder = databaseFolder(dataDir);
  if (!existsSync(folder)) await initialise(folder);
  try {
    // Without this file, PGlite would make a new database on top of the old.
    if (!existsSync(join(folder, 'PG_VERSION'))) throw new Error('it has no PG_VERSION file');
    const client = await embeddedClient(folder);
    const db = drizzle({ client: client as unknown as PGlite, casing: 'snake_case' });
    await migrate(db, { migrationsFolder }).catch((error) => client.close().then(() => Promise.reject(error)));
    return { client, db };
  } catch (error) {
    throw new Error(`the database in ${folder} will not open (${reasonOf(error)}); ${await wayOut(error, dataDir)}`);
  }
}

export async function openEmbedded(dataDir: string, migrations: string, supervisor?: Supervisor): Promise<Database> {
  const unlock = await lockFolder(dataDir);
  const { client, db } = await open(dataDir, migrations).catch((error) => unlock().then(() => Promise.reject(error)));
  const upkeep = supervisor && repeat(supervisor.clock, KEEP_UP_EVERY, supervisor.onError, client.keepUp);
  return {
    db,
    prepared: async <Row>(query: string, parameter: string) => (await client.query<Row>(query, [parameter])).rows,
    hasOneConnection: true,
    atLeisure: (work) => work(db),
    async close() {
      await upkeep?.stop();
      await client.close();
      await unlock();
    },
  };
}
