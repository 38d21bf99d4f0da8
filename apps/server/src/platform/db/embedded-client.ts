import { statfsSync } from 'node:fs';
import { createQueue } from '../general.ts';
import { checkpointIfDue, vacuum } from './embedded-upkeep.ts';
import { DISK_FULL, errorCodeOf, failure, READ_ONLY } from './failures.ts';
import { oneConnection, type SerialConnection } from './one-connection.ts';
import { type Query, startPGlite } from './pglite-thread.ts';

const MEGABYTE = 1024 * 1024;

/** With less free space than this, writes are refused before one can fail half-way. Reads go on. */
const SPACE_TO_WRITE = 4 * MEGABYTE;

/** Recovery from a crash may need a new file of the write-ahead log, which takes 16 MB. */
export const SPACE_TO_RECOVER = 16 * MEGABYTE + SPACE_TO_WRITE;

const SETTINGS = [
  'fsync=on',
  // The usual way, `fdatasync`, does nothing in PGlite.
  'wal_sync_method=fsync',
  // A checkpoint keeps this much of the write-ahead log for reuse.
  'min_wal_size=32MB',
  // Beyond this much log PostgreSQL makes a checkpoint in the middle of a query. `keepUp` makes one long before.
  'max_wal_size=256MB',
  // The query that fills an index's list of pending entries has to sort them in, so the list is kept short.
  'gin_pending_list_limit=64kB',
];

export interface EmbeddedClient extends SerialConnection {
  /** Makes a checkpoint if one is due, or starts again after a crash. PGlite has no background process to do either. */
  keepUp(): Promise<void>;
  /** Big tables are vacuumed only while `isQuiet` says that nobody would wait. */
  vacuum(isQuiet: () => boolean): Promise<void>;
  /** Queries go on meanwhile, but checkpoints and vacuums wait, so that no file that a copy needs is dropped or cut short. */
  withoutCheckpoints(work: () => Promise<void>): Promise<void>;
  close(): Promise<void>;
}

export function freeBytesAt(folder: string): number {
  const { bavail, bsize } = statfsSync(folder);
  return bavail * bsize;
}

/** Runs the embedded database in a folder, and keeps it going through a full disk or a crash. */
export async function embeddedClient(folder: string): Promise<EmbeddedClient> {
  const start = () => startPGlite({ databaseFolder: folder, settings: SETTINGS });
  const upkeep = createQueue();
  let thread = await start();
  let isReadOnly = false;

  function explainReadOnly(error: unknown): never {
    throw errorCodeOf(error) === READ_ONLY ? failure(DISK_FULL, `the disk that holds ${folder} is full`) : error;
  }

  /** A transaction stays with the thread that it began on, so none of it can run on the next after a crash. */
  async function nextQuery(): Promise<Query> {
    const { query, crash } = thread;
    if (crash) throw crash;
    const isFull = freeBytesAt(folder) < SPACE_TO_WRITE;
    if (isFull !== isReadOnly) {
      await query(`set default_transaction_read_only = ${isFull}`);
      isReadOnly = isFull;
    }
    return <Row>(...asked: Parameters<Query>) => query<Row>(...asked).catch(explainReadOnly);
  }

  const connection = oneConnection(nextQuery);

  async function recover(): Promise<void> {
    if (freeBytesAt(folder) < SPACE_TO_RECOVER) return;
    await thread.abandon();
    thread = await start();
    isReadOnly = false;
  }

  async function keepUp(): Promise<void> {
    if (thread.crash) await recover();
    else if (!isReadOnly) await checkpointIfDue(connection.query);
  }

  return {
    ...connection,
    keepUp: () => upkeep.add(keepUp),
    vacuum: (isQuiet) => upkeep.add(async () => (isReadOnly ? undefined : vacuum(connection.query, isQuiet))),
    withoutCheckpoints: (work) => upkeep.add(work),
    async close() {
      // Whatever was asked before gets its turn first.
      await connection.query('select 1').catch(() => {});
      await thread.close();
    },
  };
}
