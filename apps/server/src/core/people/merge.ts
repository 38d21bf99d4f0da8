import { and, eq, gt, not, sql } from 'drizzle-orm';
import type { Db } from '../../platform/db/database.ts';
import type { Services } from '../services.ts';
import { users } from './accounts-schema.ts';
import { hangUp } from './hang-ups.ts';
import { type Merge, merges } from './schema.ts';

/**
 * True only for the first guest to sign in to a new account, who is the one that made it. If any other guest's matches
 * rated it, its owner could play each match as a new guest, and choose which to keep.
 */
async function claimAsMaker(transaction: Db, userId: string): Promise<boolean> {
  const isNew = gt(users.createdAt, sql`now() - interval '10 minutes'`);
  const claimed = await transaction
    .update(users)
    .set({ hasMergedGuest: true })
    .where(and(eq(users.id, userId), isNew, not(users.hasMergedGuest)))
    .returning({ id: users.id });
  return claimed.length > 0;
}

type Parts = Pick<Services, 'db' | 'handovers' | 'bus'>;

/** Stores the handover and returns it. If one is already stored for this guest, that one stands and is returned. */
const note = (db: Db, merge: typeof merges.$inferInsert) =>
  db
    .insert(merges)
    .values(merge)
    .onConflictDoUpdate({ target: merges.guest, set: { guest: merge.guest } })
    .returning();

async function carryOut({ handovers, bus }: Parts, noted: readonly Merge[]): Promise<void> {
  for (const merge of noted) {
    // The guest's sockets are closed first, so that none of their pages shows the seat being taken away.
    hangUp(bus, merge.guest);
    await handovers.carryOut(merge);
  }
}

/** Gives the account the guest's seats and results. */
export async function mergeGuest(parts: Parts, guest: string, userId: string): Promise<void> {
  const noted = await parts.db.transaction(async (transaction) =>
    note(transaction, { guest, userId, bringsRatings: await claimAsMaker(transaction, userId) }),
  );
  await carryOut(parts, noted);
}

/** Gives a guest's seats and results to the guest that the same human is under another address. */
export async function mergeIntoGuest(parts: Parts, guest: string, newGuest: string): Promise<void> {
  await carryOut(parts, await note(parts.db, { guest, newGuest, bringsRatings: true }));
}
