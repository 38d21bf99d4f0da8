import { Piscina } from 'piscina';

type PoolOptions = NonNullable<ConstructorParameters<typeof Piscina>[0]>;

/**
 * A pool whose threads can be ended at any moment. Piscina first tries to load a thread's file with `require`, and Node
 * aborts the whole process if a thread is ended while it requires an ES module. With that feature off, Piscina uses
 * `import`, which is safe.
 */
export function threadPool<Task, Result>(options: PoolOptions): Piscina<Task, Result> {
  return new Piscina({ ...options, execArgv: ['--no-experimental-require-module'] });
}
