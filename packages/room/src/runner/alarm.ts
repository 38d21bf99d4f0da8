import type { Clock } from './clock.ts';

/** One timer at a time. */
export interface Alarm {
  set(milliseconds: number, wake: () => void): void;
  clear(): void;
  /** Clears it for good. */
  stop(): void;
}

export function createAlarm(clock: Clock): Alarm {
  let cancel = () => {};
  let isStopped = false;
  return {
    set(milliseconds, wake) {
      cancel();
      if (!isStopped) cancel = clock.after(Math.max(0, milliseconds), wake);
    },
    clear: () => cancel(),
    stop() {
      isStopped = true;
      cancel();
    },
  };
}
