export interface Clock {
  now(): number;
  /** Returns the way to cancel it. */
  after(milliseconds: number, wake: () => void): () => void;
}

interface Timers<Timer> {
  setTimeout(wake: () => void, milliseconds: number): Timer;
  clearTimeout(timer: Timer): void;
  readonly Date: { now(): number };
}

/** Real time, from the `globalThis` of Node or a browser. This package reaches for neither itself. */
export const clockOf = <Timer>(timers: Timers<Timer>): Clock => ({
  now: () => timers.Date.now(),
  after(milliseconds, wake) {
    const timer = timers.setTimeout(wake, milliseconds);
    return () => timers.clearTimeout(timer);
  },
});
