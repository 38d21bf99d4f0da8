import type { Clock } from './general.ts';

export interface Chore {
  /** Does the work as soon as possible, without waiting for the interval to end. */
  flush(): void;
  /** Resolves once the work in hand is done. */
  stop(): Promise<void>;
}

/** Does the work again and again, and waits for the interval before each time. */
export function repeat(
  clock: Clock,
  interval: number,
  onError: (error: unknown) => void,
  work: () => Promise<void>,
): Chore {
  let running = Promise.resolve();
  let cancel = clock.after(interval, flush);
  let isStopped = false;

  function flush(): void {
    running = running.then(async () => {
      if (isStopped) return;
      cancel();
      await work().catch(onError);
      if (!isStopped) cancel = clock.after(interval, flush);
    });
  }

  return {
    flush,
    stop() {
      isStopped = true;
      cancel();
      return running;
    },
  };
}
