/** How long the page waits for anything from outside before it says so, in milliseconds. */
export const LONGEST_WAIT = 8000;

/** Settles as the work does, or rejects once it has taken too long. */
export function withDeadline<Value>(work: Promise<Value>, milliseconds = LONGEST_WAIT): Promise<Value> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error('There was no answer in time.')), milliseconds);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
