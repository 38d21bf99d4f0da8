import { failure } from './db/failures.ts';
import type { Clock } from './general.ts';

/**
 * Rejects if the work takes longer than `milliseconds`. The signal is then aborted, but work that ignores it runs on.
 */
export function withTimeout<Result>(
  milliseconds: number,
  who: string,
  work: (signal: AbortSignal) => Promise<Result>,
): Promise<Result> {
  const controller = new AbortController();
  return new Promise((resolve, reject) => {
    const working = work(controller.signal);
    const timer = setTimeout(() => {
      reject(failure('ETIMEDOUT', `${who} did not answer within ${milliseconds / 1000} s`));
      controller.abort();
    }, milliseconds);
    working.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** Resolves when the work is done or the time is up. The work goes on either way, and must deal with its own failure. */
export async function waitAtMost(clock: Clock, milliseconds: number, work: Promise<unknown>): Promise<void> {
  let cancel = () => {};
  const timeUp = new Promise<void>((resolve) => {
    cancel = clock.after(milliseconds, resolve);
  });
  await Promise.race([work, timeUp]).finally(cancel);
}
