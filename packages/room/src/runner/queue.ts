export interface Queue {
  /** Starts the work once all earlier work has ended, well or badly. */
  add<Result>(work: () => Promise<Result>): Promise<Result>;
  drained(): Promise<unknown>;
}

export function createQueue(): Queue {
  let last: Promise<unknown> = Promise.resolve();
  return {
    add(work) {
      const result = last.then(work);
      last = result.catch(() => {});
      return result;
    },
    drained: () => last,
  };
}
