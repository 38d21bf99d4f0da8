import { eq } from 'drizzle-orm';
import type { Feature } from '../../core/feature.ts';
import { type Handing, isOlder } from '../../core/people/belongings.ts';
import { deleteInBatches } from '../../platform/db/batches.ts';
import { startCourier } from './courier.ts';
import { vapidKeysIn } from './keys.ts';
import { pushRouter } from './router.ts';
import { pushKeys, pushSubscriptions } from './schema.ts';

/** A page sends its subscription again at each visit, so one that is this old has outlived its cookie. */
const DAYS_KEPT = 400;

async function endAll({ db }: Handing, person: string): Promise<void> {
  await db.delete(pushSubscriptions).where(eq(pushSubscriptions.person, person));
}

/** Web Push, which takes a call to a person who is not looking. */
export const pushFeature = {
  tables: [pushKeys, pushSubscriptions],
  calls: { push: pushRouter },
  belongings: [
    {
      tables: [pushSubscriptions],
      // Signing in has already moved this browser's subscription to the account. Any that the guest still has were made
      // at an earlier address of the game, so they are deleted.
      merge: (parts, { guest }) => endAll(parts, guest),
      forget: endAll,
      download: 'secret',
      tidy: (db, now) => deleteInBatches(db, pushSubscriptions, isOlder(pushSubscriptions.at, DAYS_KEPT, now)),
    },
  ],
  start: startCourier,
  upgrade: async (db) => void (await vapidKeysIn(db)),
} satisfies Feature;
