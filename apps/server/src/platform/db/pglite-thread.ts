import { readFile, rm } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { QueryOptions, Results, RowMode } from '@electric-sql/pglite';
import { CRASHED, DISK_FULL, failure } from './failures.ts';

/**
 * The build puts the worker at the same relative path beside the bundle, so this works from source and from the bundle.
 */
const WORKER_FILE = new URL('./thread/pglite-worker.js', import.meta.url);

export interface ThreadOptions {
  readonly databaseFolder: string;
  /** PostgreSQL's settings, each as `name=value`. */
  readonly settings: readonly string[];
  /** Whether the thread should leave the processor to others. */
  readonly isBackground?: boolean;
}

export interface WorkerData extends ThreadOptions {
  readonly compiled: object;
}

export type Request =
  | { type: 'query'; text: string; parameters: unknown[]; rowMode?: RowMode; unparsedTypes: string[] }
  | { type: 'close' };

/** An error as plain data. The code is PostgreSQL's SQLSTATE, where it gave one. */
export interface ErrorData {
  readonly code: string;
  readonly message: string;
}

export type Reply = { result: unknown } | { error: ErrorData } | { crash: ErrorData };

export type Query = <Row>(text: string, parameters?: unknown[], options?: QueryOptions) => Promise<Results<Row>>;

/** PostgreSQL on a thread of its own. It answers in the order that it is asked. */
export interface PGliteThread {
  readonly query: Query;
  /** Why PostgreSQL has stopped, if it has. A thread that has crashed is never started again. */
  readonly crash: Error | undefined;
  /** Shuts PostgreSQL down in good order, unless it has crashed. */
  close(): Promise<void>;
  /** Ends the thread at once, as a kill would. */
  abandon(): Promise<void>;
}

/** Node has WebAssembly, but TypeScript declares it only among the browser's types. */
declare const WebAssembly: { compile(bytes: Uint8Array): Promise<object> };

let compiling: Promise<object> | undefined;

/** Threads share one compiled PostgreSQL, which saves each later one seconds of work, and its memory. */
function compiledPostgres(): Promise<object> {
  compiling ??= readFile(createRequire(import.meta.url).resolve('@electric-sql/pglite/pglite.wasm')).then(
    WebAssembly.compile,
  );
  return compiling;
}

/** The caller holds the folder's lock. Resolves once recovery, if the folder needs any, is over. */
export async function startPGlite(options: ThreadOptions): Promise<PGliteThread> {
  // PostgreSQL's own lock is left behind by every crash, and after a power cut it may be empty, which stops the start.
  await rm(join(options.databaseFolder, 'postmaster.pid'), { force: true });
  const workerData: WorkerData = { ...options, compiled: await compiledPostgres() };
  const worker = new Worker(WORKER_FILE, { workerData });
  const waiting: { resolve(result: unknown): void; reject(error: Error): void }[] = [];
  let crash: Error | undefined;

  function crashed(reason: string, code?: string): void {
    // Of a crash's causes, only a full disk is told apart, because only it has advice of its own.
    crash ??= failure(code === DISK_FULL ? DISK_FULL : CRASHED, reason);
    for (const { reject } of waiting.splice(0)) reject(crash);
  }

  worker.on('error', (error) => crashed(error.message));
  worker.on('exit', () => crashed("the database's thread has ended"));
  worker.on('message', (reply: Reply) => {
    if ('crash' in reply) crashed(reply.crash.message, reply.crash.code);
    else if ('error' in reply) waiting.shift()?.reject(failure(reply.error.code, reply.error.message));
    else waiting.shift()?.resolve(reply.result);
  });

  const ask = (request: Request) =>
    new Promise<unknown>((resolve, reject) => {
      if (crash) return reject(crash);
      worker.postMessage(request);
      waiting.push({ resolve, reject });
    });

  const thread: PGliteThread = {
    async query<Row>(text: string, parameters: unknown[] = [], { rowMode, parsers = {} }: QueryOptions = {}) {
      // Functions cannot cross to a thread. Drizzle's parsers only keep some types as text, so their list is enough.
      const unparsedTypes = Object.keys(parsers);
      return (await ask({ type: 'query', text, parameters, rowMode, unparsedTypes })) as Results<Row>;
    },
    get crash() {
      return crash;
    },
    async close() {
      try {
        if (!crash) await ask({ type: 'close' });
      } finally {
        await thread.abandon();
      }
    },
    abandon: async () => void (await worker.terminate()),
  };

  await thread.query('select 1').catch(async (error) => {
    await thread.abandon();
    throw error;
  });
  return thread;
}
