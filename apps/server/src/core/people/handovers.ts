import { eq } from 'drizzle-orm';
import { waitAtMost } from '../../platform/deadline.ts';
import type { Belongings, Stores } from './belongings.ts';
import { type Merge, merges } from './schema.ts';
import { tell } from './topic.ts';

/**
 * A handover gives all that was a person's to another, or to nobody. It is stored in `merges` before it starts, so a
 * failure only delays it.
 */
export interface Handovers {
  /** Starts the handover, and waits a few seconds at most. It never fails, and a long one goes on in the background. */
  carryOut(merge: Merge): Promise<void>;
  /** Finishes every handover that has been noted. */
  catchUp(): Promise<void>;
  /** Resolves when the steps in progress are done. The rest wait for the next start. */
  stop(): Promise<unknown>;
}

/** Well within the time that a page waits for an answer. */
const LONGEST_WAIT = 4000;

/** The belongings are handed over in the order given. */
export function createHandovers(
  stores: Stores,
  belongings: readonly Belongings[],
  onError: (error: unknown) => void,
): Handovers {
  const { db, clock } = stores;
  const inHand = new Map<string, Promise<void>>();
  const stopping = new AbortController();
  const { signal } = stopping;
  const parts = { ...stores, signal };

  async function finish({ guest, userId, newGuest, bringsRatings }: Merge): Promise<void> {
    const into = userId ?? newGuest;
    for (const { merge, forget } of belongings) {
      if (into && typeof merge === 'function') await merge(parts, { guest, into, bringsRatings });
      if (!into && typeof forget === 'function') await forget(parts, guest);
    }
    await db.delete(merges).where(eq(merges.guest, guest));
    if (into) tell(parts.bus, [into], 'everything');
  }

  function finishOnce(merge: Merge): Promise<void> {
    const work =
      inHand.get(merge.guest) ??
      finish(merge)
        .catch((error) => {
          if (error !== signal.reason) onError(error);
        })
        .finally(() => inHand.delete(merge.guest));
    inHand.set(merge.guest, work);
    return work;
  }

  return {
    carryOut: (merge) => waitAtMost(clock, LONGEST_WAIT, finishOnce(merge)),
    async catchUp() {
      for (const merge of await db.select().from(merges)) if (!signal.aborted) await finishOnce(merge);
    },
    stop() {
      stopping.abort();
      return Promise.all(inHand.values());
    },
  };
}
