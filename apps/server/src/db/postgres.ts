import { drizzle } from 'drizzle-orm/postgres-js';
import { migrate } from 'drizzle-orm/postgres-js/migrator';
import postgres from 'postgres';
import type { Database } from './database.ts';
import { rootCause } from './failures.ts';

const MIGRATION_LOCK = 42;

const CHANNEL = 'texas42';

// The driver's own waits between tries to connect grow to 20 s, which would hold tables up after a restart.
const OPTIONS = { connect_timeout: 5, backoff: (tries: number) => Math.min(1, tries / 10), onnotice() {} };

/** Nodes that start together take turns. The lock belongs to the one connection, and goes with it. */
async function migrateOnce(url: string, migrationsFolder: string): Promise<void> {
  const client = postgres(url, { ...OPTIONS, max: 1 });
  try {
    await client`select pg_advisory_lock(${MIGRATION_LOCK})`;
    await migrate(drizzle({ client }), { migrationsFolder });
  } catch (error) {
    const { message, code } = rootCause(error) as NodeJS.ErrnoException;
    throw new Error(`the database at DATABASE_URL cannot be opened (${message || code})`);
  } finally {
    await client.end({ timeout: 1 });
  }
}

export async function openPostgres(url: string, migrationsFolder: string): Promise<Database> {
  await migrateOnce(url, migrationsFolder);
  const client = postgres(url, OPTIONS);
  // Moves have a connection to themselves, so they wait behind no slow query, and skip the pool's choosing.
  const forMoves = postgres(url, { ...OPTIONS, max: 1 });
  return {
    db: drizzle({ client, casing: 'snake_case' }),
    prepared: <Row>(query: string, parameter: string) =>
      forMoves.unsafe<(Row & object)[]>(query, [parameter], { prepare: true }),
    channel: {
      send: async (message) => void (await client.notify(CHANNEL, message)),
      listen: async (onMessage, onConnected) => void (await client.listen(CHANNEL, onMessage, onConnected)),
    },
    close: async () => void (await Promise.all([client, forMoves].map((each) => each.end({ timeout: 5 })))),
  };
}
