import { type Remote, wrap } from 'comlink';
import type { Brain } from './worker.ts';

let running: { brain: Remote<Brain>; failure: Promise<never> } | undefined;

function start(): NonNullable<typeof running> {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  // A worker that cannot be fetched never answers, and says so only here.
  const failure = new Promise<never>((_, reject) =>
    worker.addEventListener('error', () => {
      running = undefined;
      reject(new Error('The bots could not be loaded. Check your connection and try again.'));
    }),
  );
  return { brain: wrap(worker), failure };
}

/** Asks the bots, who think in a worker that is fetched when it is first needed. */
export function askBrain<Answer>(ask: (brain: Remote<Brain>) => Promise<Answer>): Promise<Answer> {
  running ??= start();
  return Promise.race([ask(running.brain), running.failure]);
}
