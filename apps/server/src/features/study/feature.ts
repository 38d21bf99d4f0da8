import { keptEntries, type StudyEntry } from '@42/protocol';
import { and, eq, not, notExists } from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import type { Feature } from '../../core/feature.ts';
import { users } from '../../core/people/accounts-schema.ts';
import { type Belongings, isOlder } from '../../core/people/belongings.ts';
import { deleteInBatches } from '../../platform/db/batches.ts';
import { startReferee } from './daily/referee.ts';
import { addEntries, dropEntries, inStepsOfLog } from './log.ts';
import { studyRouter } from './router.ts';
import { dailyResults, studyEntries } from './schema.ts';

/** A guest's cookie lasts 400 days. A day's list outlasts the time in which it takes results, so none is listed anew. */
const DAYS_KEPT = { guestsLog: 400, dailyList: 30 };

const ownLog: Belongings = {
  tables: [studyEntries],
  merge: ({ db, clock, signal }, { guest, into }) =>
    inStepsOfLog(db, guest, async (entries) => {
      signal.throwIfAborted();
      await addEntries(db, into, entries, clock.now());
      await dropEntries(db, guest, entries);
    }),
  forget: ({ db }, account) => inStepsOfLog(db, account, (entries) => dropEntries(db, account, entries)),
  async download(db, account) {
    const study: StudyEntry[] = [];
    await inStepsOfLog(db, account, (entries) => study.push(...entries));
    return { study: keptEntries(study) };
  },
  /** A guest's log goes whole, once nothing has been added to it for so long. */
  tidy(db, now) {
    const other = alias(studyEntries, 'other');
    const isRecent = and(eq(other.person, studyEntries.person), not(isOlder(other.savedAt, DAYS_KEPT.guestsLog, now)));
    const isIdleGuests = and(
      isOlder(studyEntries.savedAt, DAYS_KEPT.guestsLog, now),
      notExists(db.select().from(users).where(eq(users.id, studyEntries.person))),
      notExists(db.select().from(other).where(isRecent)),
    );
    return deleteInBatches(db, studyEntries, isIdleGuests);
  },
};

const isOwn = (person: string) => eq(dailyResults.person, person);

const ownDailyResults: Belongings = {
  tables: [dailyResults],
  /** On a day that both have played, the account's result stands. Otherwise signing out would give a second try. */
  merge: ({ db }, { guest, into }) =>
    db.transaction(async (transaction) => {
      const rows = await transaction.delete(dailyResults).where(isOwn(guest)).returning();
      const moved = rows.map((row) => ({ ...row, person: into }));
      if (moved.length > 0) await transaction.insert(dailyResults).values(moved).onConflictDoNothing();
    }),
  async forget({ db }, account) {
    await db.delete(dailyResults).where(isOwn(account));
  },
  async download(db, account) {
    const { date, won, points, verdict, record } = dailyResults;
    const own = db.select({ date, won, points, verdict, record }).from(dailyResults).where(isOwn(account));
    return { dailyResults: await own.orderBy(date) };
  },
  tidy: (db, now) => deleteInBatches(db, dailyResults, isOlder(dailyResults.arrivedAt, DAYS_KEPT.dailyList, now)),
};

/** What a person does alone, kept so that it follows them, and each day's list of the daily deal's results. */
export const studyFeature = {
  tables: [studyEntries, dailyResults],
  calls: { study: studyRouter },
  belongings: [ownLog, ownDailyResults],
  start: startReferee,
} satisfies Feature;
