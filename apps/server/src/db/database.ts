import type { PgDatabase, PgQueryResultHKT } from 'drizzle-orm/pg-core';
import type { Settings } from '../settings.ts';

/** Either database, or a transaction on it. Inside one, use only its own handle: the embedded database has one connection. */
export type Db = PgDatabase<PgQueryResultHKT>;

export interface Database {
  readonly db: Db;
  close(): Promise<void>;
}

/** Opens and migrates PostgreSQL if there is an address for it, and otherwise the embedded database. */
export async function openDatabase({ DATABASE_URL, DATA_DIR }: Settings, migrationsFolder: string): Promise<Database> {
  if (DATABASE_URL) return (await import('./postgres.ts')).openPostgres(DATABASE_URL, migrationsFolder);
  return (await import('./embedded.ts')).openEmbedded(DATA_DIR, migrationsFolder);
}
