// The thread on which PGlite runs, since a query blocks its thread until it is done. The files of this folder are typed
// JavaScript, so that Node 20 can start them from the source as well as from the bundle.
import { constants, setPriority } from 'node:os';
import { parentPort, workerData } from 'node:worker_threads';
import { PGlite } from '@electric-sql/pglite';
import { realFlush } from './real-flush.js';

/** @import { ErrorData, Reply, Request, WorkerData } from '../pglite-thread.ts' */

/** @type {WorkerData} */
const { databaseFolder, settings, compiled, isBackground } = workerData;

// Only Linux gives a thread a priority of its own. Elsewhere this would slow the whole server.
if (isBackground && process.platform === 'linux') setPriority(constants.priority.PRIORITY_LOW);

/** A crash is reported only in PostgreSQL's log, so each line is given its SQLSTATE (`%e`) after the time and process. */
const LOG_SETTING = 'log_line_prefix=%m [%p] %e ';

/** A line has no SQLSTATE if it was written without that setting. */
const FATAL_LOG_LINE = /^\S+ \S+ \S+ \[\d+\] (?:(\w{5}) )?(?:PANIC|FATAL): +(.*)/;

/**
 * Why PostgreSQL has crashed, if it has.
 * @type {ErrorData | undefined}
 */
let crash;

/** After a crash, PGlite itself would spin for ever on the next message. */
class CrashAwarePGlite extends PGlite {
  /**
   * @override
   * @param {Uint8Array} message
   */
  execProtocolRawSync(message) {
    if (crash) throw new Error(crash.message);
    return super.execProtocolRawSync(message);
  }
}

const client = new CrashAwarePGlite(databaseFolder, {
  // A later setting overrides an earlier one, such as the `-F` with which PGlite turns flushing off.
  startParams: [...PGlite.defaultStartParams, ...[LOG_SETTING, ...settings].flatMap((setting) => ['-c', setting])],
  pgliteWasmModule: compiled,
  extensions: { realFlush },
  onStderr(line) {
    const [, code = '', message] = FATAL_LOG_LINE.exec(line) ?? [];
    if (message !== undefined) crash ??= { code, message };
    return false;
  },
});

// A failure to start is reported as the answer to the first request.
client.waitReady.catch(() => {});

/** @param {Request} request */
async function carryOut(request) {
  if (request.type === 'close') return client.close();
  const { text, parameters, rowMode, unparsedTypes } = request;
  const parsers = Object.fromEntries(unparsedTypes.map((type) => [type, String]));
  return client.query(text, parameters, { rowMode, parsers });
}

/** @type {(request: Request) => Promise<Reply>} */
async function replyTo(request) {
  try {
    await client.waitReady;
    return { result: await carryOut(request) };
  } catch (error) {
    // An error loses its code on the way to another thread, so it goes as plain data.
    const { code = '', message } = /** @type {NodeJS.ErrnoException} */ (error);
    return crash || !client.ready ? { crash: crash ?? { code, message } } : { error: { code, message } };
  }
}

let lastReply = Promise.resolve();
parentPort?.on('message', (request) => {
  lastReply = lastReply.then(async () => parentPort?.postMessage(await replyTo(request)));
});
