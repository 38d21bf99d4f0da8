// A long read would hold the embedded database's one connection, and with it every move. So it is made on a copy of
// the files, as PostgreSQL's own base backups are: first the tables, then the write-ahead log that mends any of them
// that changed on the way.
import { once } from 'node:events';
import { createReadStream, createWriteStream } from 'node:fs';
import { mkdir, mkdtemp, readdir, readFile, rm, stat } from 'node:fs/promises';
import { join, relative } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { databaseFolder, snapshotsFolder } from './data-folder.ts';
import type { Db } from './database.ts';
import { type EmbeddedClient, freeBytesAt, SPACE_TO_RECOVER } from './embedded-client.ts';
import { DISK_FULL, failure } from './failures.ts';
import { drizzleOn, oneConnection } from './one-connection.ts';
import { startPGlite } from './pglite-thread.ts';

const LOG_FOLDER = 'pg_wal';

const BYTES_AT_ONCE = 1024 * 1024;

/** This file changes with each checkpoint, which shows whether one happened during the copy. */
const CONTROL_FILE = join('global', 'pg_control');

/** A query's temporary files may be deleted between being listed and being copied. */
function unlessGone(error: NodeJS.ErrnoException): undefined {
  if (error.code !== 'ENOENT') throw error;
  return undefined;
}

const entriesUnder = (folder: string) => readdir(folder, { recursive: true, withFileTypes: true });

async function checkFreeSpace(folder: string): Promise<void> {
  // Both the copy and the database itself must be able to recover.
  let needed = 2 * SPACE_TO_RECOVER;
  for (const { parentPath, name } of await entriesUnder(folder)) {
    needed += (await stat(join(parentPath, name)).catch(unlessGone))?.size ?? 0;
  }
  if (freeBytesAt(folder) >= needed) return;
  throw failure(DISK_FULL, `a backup of a running server needs ${Math.ceil(needed / 2 ** 20)} MB free in DATA_DIR`);
}

/**
 * Each piece is flushed as it is written. `copyFile` hands the disk a whole table at once, and a move's flush would
 * wait behind all of it.
 */
const copyInPieces = (from: string, to: string) =>
  pipeline(createReadStream(from, { highWaterMark: BYTES_AT_ONCE }), createWriteStream(to, { flags: 'as' }));

async function copyFolder(
  from: string,
  to: string,
  signal: AbortSignal,
  isWanted: (path: string) => boolean,
): Promise<void> {
  for (const entry of await entriesUnder(from)) {
    signal.throwIfAborted();
    const path = relative(from, join(entry.parentPath, entry.name));
    if (!isWanted(path)) continue;
    if (entry.isDirectory()) await mkdir(join(to, path), { recursive: true });
    else await copyInPieces(join(from, path), join(to, path)).catch(unlessGone);
  }
}

async function copyDatabase(from: string, to: string, signal: AbortSignal): Promise<void> {
  await checkFreeSpace(from);
  const control = await readFile(join(from, CONTROL_FILE));
  await copyFolder(from, to, signal, (path) => !path.startsWith(LOG_FOLDER));
  await copyFolder(from, to, signal, (path) => path.startsWith(LOG_FOLDER));
  if (!control.equals(await readFile(join(from, CONTROL_FILE)))) {
    throw new Error('the database changed too fast to be copied');
  }
}

async function readFolder(folder: string, signal: AbortSignal, read: (db: Db) => Promise<void>): Promise<void> {
  // Each page is read once, so a cache would only take memory.
  const thread = await startPGlite({ databaseFolder: folder, settings: ['shared_buffers=16MB'], isBackground: true });
  try {
    signal.throwIfAborted();
    const aborted = once(signal, 'abort').then(() => signal.throwIfAborted());
    await Promise.race([drizzleOn(oneConnection(async () => thread.query)).transaction(read), aborted]);
  } finally {
    await thread.abandon();
  }
}

export interface Snapshots {
  /** Gives `read` the database as it is now, for as long as it likes. */
  read(read: (db: Db) => Promise<void>): Promise<void>;
  /** Aborts the reads in progress, and resolves when their copies are deleted. */
  stop(): Promise<unknown>;
}

export function snapshotsOf(dataDir: string, client: EmbeddedClient): Snapshots {
  const inHand = new Map<AbortController, Promise<void>>();

  async function readCopy(signal: AbortSignal, read: (db: Db) => Promise<void>): Promise<void> {
    await mkdir(snapshotsFolder(dataDir), { recursive: true });
    const copy = await mkdtemp(join(snapshotsFolder(dataDir), 'copy-'));
    try {
      await client.withoutCheckpoints(() => copyDatabase(databaseFolder(dataDir), copy, signal));
      await readFolder(copy, signal, read);
    } finally {
      await rm(copy, { recursive: true, force: true, maxRetries: 10 });
    }
  }

  return {
    read(read) {
      const stopping = new AbortController();
      const work = readCopy(stopping.signal, read).finally(() => inHand.delete(stopping));
      inHand.set(stopping, work);
      return work;
    },
    stop() {
      for (const stopping of inHand.keys()) stopping.abort();
      return Promise.allSettled(inHand.values());
    },
  };
}
