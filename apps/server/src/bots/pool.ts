import { randomInt } from 'node:crypto';
import { availableParallelism } from 'node:os';
import type { Move } from '@42/engine';
import type { Surroundings } from '@42/room';
import { Piscina } from 'piscina';
import type { BotTask } from './worker.ts';

export interface Bots {
  readonly think: Surroundings['think'];
  stop(): Promise<void>;
}

/** Bots think on threads of their own, and leave one core to people's moves. */
export function botPool(workerFile: string): Bots {
  const threads = Math.max(1, availableParallelism() - 1);
  const pool = new Piscina<BotTask, Move>({ filename: workerFile, minThreads: 1, maxThreads: threads });
  return {
    think: (view, level) => pool.run({ view, level, seed: randomInt(2 ** 32) }),
    stop: () => pool.destroy(),
  };
}
