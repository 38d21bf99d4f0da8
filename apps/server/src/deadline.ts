/** Rejects if the work takes longer. The work is told by its signal, and is left to itself if it takes no notice. */
export function within<Result>(
  milliseconds: number,
  who: string,
  work: (signal: AbortSignal) => Promise<Result>,
): Promise<Result> {
  const controller = new AbortController();
  return new Promise((resolve, reject) => {
    const working = work(controller.signal);
    const timer = setTimeout(() => {
      reject(Object.assign(new Error(`${who} did not answer within ${milliseconds / 1000} s`), { code: 'ETIMEDOUT' }));
      controller.abort();
    }, milliseconds);
    working.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
