import { drizzle } from 'drizzle-orm/postgres-js';
import type { Sql } from 'postgres';
import { repeat } from '../repeat.ts';
import type { Database, Db, Supervisor } from './database.ts';
import { errorCodeOf, failure, READ_ONLY, reasonOf } from './failures.ts';
import { type Address, addressesIn, onFirstHost, poolAt } from './postgres-address.ts';
import { postgresChannel } from './postgres-channel.ts';
import { checkDatabaseIsUsable, migrateOnce } from './postgres-start.ts';

/** The seconds that a query may take, for players, for a command such as `restore`, and for tidying. */
const TIMEOUT_SECONDS = { server: 3, command: 60, chore: 600 };

const PROBE_EVERY = 1000;

/** Every connection that queries use, all to one host. */
interface Pools {
  readonly address: Address;
  readonly general: Sql;
  /** Moves have a connection to themselves, so they wait behind no slow query, and skip the pool's choosing. */
  readonly forMoves: Sql;
  readonly db: Db;
}

const dbOn = (client: Sql): Db => drizzle({ client, casing: 'snake_case' });

function poolsAt(address: Address, isForServer: boolean): Pools {
  const general = poolAt(address, isForServer ? TIMEOUT_SECONDS.server : TIMEOUT_SECONDS.command);
  const db = dbOn(general);
  return { address, general, forMoves: poolAt(address, TIMEOUT_SECONDS.server, 1), db };
}

const end = async ({ general, forMoves }: Pools, timeout: number) =>
  void (await Promise.all([general.end({ timeout }), forMoves.end({ timeout })]));

/**
 * A transaction whose node has gone silent keeps its locks, and so stops its table, until TCP notices. PostgreSQL's own
 * timeouts miss one that stops between describing a query and running it.
 */
const endAbandoned = (pool: Sql) => pool`
  select pg_terminate_backend(pid) from pg_stat_activity
  where datname = current_database() and usename = current_user and application_name = current_setting('application_name')
    and backend_xid is not null and wait_event = 'ClientRead' and query_start < now() - interval '4 s'`;

/** A health check that stores nothing, but fails wherever storing a move would wait or be refused. */
async function probe({ forMoves, general }: Pools): Promise<void> {
  await endAbandoned(forMoves);
  await forMoves`insert into room_entries select * from room_entries where false`;
  // A connection made during a failover may stay read-only after it.
  const { default_transaction_read_only, in_hot_standby } = general.parameters;
  if ([default_transaction_read_only, in_hot_standby].includes('on'))
    throw failure(READ_ONLY, 'a connection is read-only');
}

async function start(url: string, migrationsFolder: string, isForServer: boolean) {
  try {
    const addresses = addressesIn(url);
    const address = await onFirstHost(addresses, (each) => checkDatabaseIsUsable(each, isForServer).then(() => each));
    await migrateOnce(address, migrationsFolder);
    return { addresses, address };
  } catch (error) {
    throw new Error(`the database at DATABASE_URL cannot be opened (${reasonOf(error)})`);
  }
}

export async function openPostgres(url: string, migrationsFolder: string, supervisor?: Supervisor): Promise<Database> {
  const { addresses, address } = await start(url, migrationsFolder, !!supervisor);
  let pools = poolsAt(address, !!supervisor);
  let candidate: Pools | undefined;
  let isClosed = false;

  async function tryHost(address: Address): Promise<void> {
    if (isClosed) return;
    const fresh = poolsAt(address, true);
    candidate = fresh;
    await probe(fresh).catch((error) => end(fresh, 0).then(() => Promise.reject(error)));
    void end(pools, 1);
    pools = fresh;
  }

  /** If one connection is dead the others are suspect, so all are replaced, at the first host that takes writes. */
  async function keepConnected(): Promise<void> {
    try {
      await probe(pools);
    } catch (error) {
      if (isClosed) return;
      // An ended pool refuses at once, so nobody queues behind a silent server. A read-only one can still be read.
      if (errorCodeOf(error) !== READ_ONLY) await end(pools, 0);
      if (errorCodeOf(error) !== 'CONNECTION_ENDED') supervisor?.onError(error);
      await onFirstHost(addresses, tryHost);
    }
  }

  function withoutDeadline<Result>(work: (db: Db) => Promise<Result>): Promise<Result> {
    const client = poolAt(pools.address, TIMEOUT_SECONDS.chore);
    return work(dbOn(client)).finally(() => client.end({ timeout: 1 }));
  }

  const watching = supervisor && repeat(supervisor.clock, PROBE_EVERY, supervisor.onError, keepConnected);
  const channel = postgresChannel({
    sender: () => pools.general,
    newListener: () => poolAt(pools.address, TIMEOUT_SECONDS.server, 1),
    onError: (error) => supervisor?.onError(error),
  });
  return {
    // Callers keep this one handle while the pools behind it are replaced.
    db: new Proxy(pools.db, { get: (_first, name) => Reflect.get(pools.db, name) }),
    prepared: <Row>(query: string, parameter: string) =>
      pools.forMoves.unsafe<(Row & object)[]>(query, [parameter], { prepare: true }),
    withoutDeadline,
    readSnapshot: (read) =>
      withoutDeadline((db) => db.transaction(read, { isolationLevel: 'repeatable read', accessMode: 'read only' })),
    channel,
    async close() {
      isClosed = true;
      await Promise.all([watching?.stop(), channel.close(), end(pools, 1), candidate && end(candidate, 1)]);
    },
  };
}
