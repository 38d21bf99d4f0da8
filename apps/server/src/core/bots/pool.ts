import { randomInt } from 'node:crypto';
import { availableParallelism } from 'node:os';
import type { HandHistory, Move } from '@42/engine';
import type { Think } from '@42/room';
import { withTimeout } from '../../platform/deadline.ts';
import { threadPool } from '../../platform/thread-pool.ts';
import think, { type BotTask } from './worker.ts';

export interface BotPool {
  readonly think: Think;
  /** The move that a bot with this seed makes anywhere. Unlike `think` it never searches less, and it fails if its thread does. */
  replay(task: BotTask): Promise<Move>;
  dealOfDay(day: number): Promise<HandHistory>;
  /** How many turns wait for a thread. */
  readonly waiting: number;
  stop(): Promise<void>;
}

/** With at most this many turns waiting for each thread, bots search at full strength. */
const SHORT_QUEUE = 8;
/** With this many or more waiting for each thread, bots move without searching. */
const LONG_QUEUE = 24;

const THINK_TIMEOUT = 5000;

/** No table waits for a replay, and on a busy machine a thread of low priority can need many seconds just to start. */
const REPLAY_TIMEOUT = 60_000;

/**
 * After a failure the threads are not used for this long, since every turn would otherwise wait for a new one to fail
 * too.
 */
const COOLDOWN = 10_000;

/** Only Linux gives a thread a niceness of its own: macOS would slow the whole server, and Windows refuses the number. */
const NICENESS = process.platform === 'linux' ? 10 : 0;

/** The longer the queue, the less each bot searches, so that the wait stays within the table's own pause. */
export const effortWith = (waitingPerThread: number): number =>
  Math.max(0, Math.min(1, (LONG_QUEUE - waitingPerThread) / (LONG_QUEUE - SHORT_QUEUE)));

/**
 * Bots think on worker threads, which leave one core free for people's moves. If a thread fails, bots move without
 * searching.
 */
export function botPool(workerFile: string, onError: (error: unknown) => void): BotPool {
  const threads = Math.max(1, availableParallelism() - 1);
  const pool = threadPool<BotTask | number, unknown>({
    filename: workerFile,
    minThreads: 1,
    maxThreads: threads,
    idleTimeout: 60_000,
    niceIncrement: NICENESS,
  });
  let isStopped = false;
  let cooldownEndsAt = 0;
  // The pool replaces a thread that dies between turns, but an error with no listener would crash the server.
  pool.on('error', onError);
  const onThread = <Answer>(name: 'default' | 'dealOfDay', task: BotTask | number, timeout: number): Promise<Answer> =>
    withTimeout(timeout, "a bot's thread", (signal) => pool.run(task, { name, signal }) as Promise<Answer>);
  return {
    async think(view, level) {
      const task = { view, level, seed: randomInt(2 ** 32), effort: effortWith(pool.queueSize / threads) };
      const thinkWithoutSearch = () => think({ ...task, effort: 0 });
      if (performance.now() < cooldownEndsAt) return thinkWithoutSearch();
      return onThread<Move>('default', task, THINK_TIMEOUT).catch((error) => {
        cooldownEndsAt = performance.now() + COOLDOWN;
        if (!isStopped) onError(error);
        return thinkWithoutSearch();
      });
    },
    replay: (task) => onThread('default', task, REPLAY_TIMEOUT),
    dealOfDay: (day) => onThread('dealOfDay', day, REPLAY_TIMEOUT),
    get waiting() {
      return pool.queueSize;
    },
    stop() {
      isStopped = true;
      return pool.destroy();
    },
  };
}
