import { randomInt } from 'node:crypto';
import { availableParallelism } from 'node:os';
import type { Move } from '@42/engine';
import type { Think } from '@42/room';
import { Piscina } from 'piscina';
import type { BotTask } from './worker.ts';

export interface Bots {
  readonly think: Think;
  /** How many turns wait for a thread. */
  readonly waiting: number;
  stop(): Promise<void>;
}

/** In turns waiting for each thread. Up to the first, bots think in full, and from the second they answer at a glance. */
const [SHORT_QUEUE, LONG_QUEUE] = [8, 24];

/** The longer the queue, the less each bot thinks, so that the wait stays within the table's own pause. */
export const effortWith = (waitingPerThread: number): number =>
  Math.max(0, Math.min(1, (LONG_QUEUE - waitingPerThread) / (LONG_QUEUE - SHORT_QUEUE)));

/** Bots think on threads of their own, at a low priority, and leave one core to people's moves. */
export function botPool(workerFile: string, onError: (error: unknown) => void): Bots {
  const threads = Math.max(1, availableParallelism() - 1);
  const pool = new Piscina<BotTask, Move>({
    filename: workerFile,
    minThreads: 1,
    maxThreads: threads,
    idleTimeout: 60_000,
    niceIncrement: 10,
  });
  // A thread that dies between turns is replaced, but unheard it would take the server with it.
  pool.on('error', onError);
  return {
    think: (view, level) =>
      pool.run({ view, level, seed: randomInt(2 ** 32), effort: effortWith(pool.queueSize / threads) }),
    get waiting() {
      return pool.queueSize;
    },
    stop: () => pool.destroy(),
  };
}
