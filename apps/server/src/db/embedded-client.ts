import { statfsSync } from 'node:fs';
import type { PGlite } from '@electric-sql/pglite';
import { codeOf, DISK_FULL, failure, READ_ONLY } from './failures.ts';
import { MortalPGlite } from './pglite.ts';

const MEGABYTE = 1024 * 1024;

/** With less free than this, writing is refused before it can fail half-way. Reading goes on. */
const ROOM_TO_WRITE = 4 * MEGABYTE;

/** Recovery from a crash may need a new file of the write-ahead log, which takes 16 MB. */
const ROOM_TO_RECOVER = 16 * MEGABYTE + ROOM_TO_WRITE;

const CLEAN_AFTER = 8 * MEGABYTE;

const LOGGED_SINCE_CHECKPOINT = `
  select (pg_current_wal_insert_lsn() - redo_lsn)::float8 as bytes from pg_control_checkpoint()`;

export interface EmbeddedClient extends Pick<PGlite, 'query' | 'transaction' | 'close'> {
  /** Does what PostgreSQL's background processes would, of which PGlite has none. */
  keepUp(): Promise<void>;
}

/** The embedded database in a folder, through a full disk or a crash. */
export async function embeddedClient(folder: string): Promise<EmbeddedClient> {
  let client = await MortalPGlite.start(folder);
  let isFull = false;

  function hasRoom(bytes: number): boolean {
    const { bavail, bsize } = statfsSync(folder);
    return bavail * bsize >= bytes;
  }

  async function use<Result>(work: () => Promise<Result>): Promise<Result> {
    if (client.crash) throw client.crash;
    if (isFull === hasRoom(ROOM_TO_WRITE)) {
      isFull = !isFull;
      await client.exec(`set default_transaction_read_only = ${isFull}`);
    }
    return work().catch((error) => {
      throw codeOf(error) === READ_ONLY ? failure(DISK_FULL, `the disk that holds ${folder} is full`) : error;
    });
  }

  async function recover(): Promise<void> {
    if (!hasRoom(ROOM_TO_RECOVER)) return;
    await client.close();
    client = await MortalPGlite.start(folder);
    isFull = false;
  }

  async function clean(): Promise<void> {
    const [logged] = (await client.query<{ bytes: number }>(LOGGED_SINCE_CHECKPOINT)).rows;
    if (isFull || !logged || logged.bytes < CLEAN_AFTER) return;
    // The first frees the space of deleted rows, and the second that of the log.
    await client.exec('vacuum');
    await client.exec('checkpoint');
  }

  return {
    query: (text, parameters, options) => use(() => client.query(text, parameters, options)),
    transaction: (work) => use(() => client.transaction(work)),
    keepUp: () => (client.crash ? recover() : use(clean)),
    close: () => client.close(),
  };
}
