import type { Services } from '../core/services.ts';

/** Deletes what each feature has kept for long enough. */
export async function tidy({ db, clock, belongings, keeper }: Services): Promise<void> {
  for (const each of belongings) if (typeof each.tidy === 'function') await each.tidy(db, clock.now(), keeper);
}
