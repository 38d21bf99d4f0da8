import { eq, lt } from 'drizzle-orm';
import { ApiError } from '../../../platform/api-error.ts';
import type { Db } from '../../../platform/db/database.ts';
import { bugReports } from './schema.ts';

/** A report holds an address and a picture of somebody's screen, so none is kept for good. */
const LIFETIME = 365 * 24 * 60 * 60 * 1000;

export async function deleteOldReports(db: Db, now: number): Promise<void> {
  await db.delete(bugReports).where(lt(bugReports.at, new Date(now - LIFETIME)));
}

/** The report's text is kept for the operator. The account's id, the e-mail address and the screenshot are erased. */
export async function forgetReporter({ db }: { db: Db }, account: string): Promise<void> {
  await db.update(bugReports).set({ userId: null, email: '', screenshot: null }).where(eq(bugReports.userId, account));
}

export async function deleteReport(db: Db, typedId: string): Promise<{ id: string }> {
  const id = typedId.trim().toLowerCase();
  const [deleted] = await db.delete(bugReports).where(eq(bugReports.id, id)).returning({ id: bugReports.id });
  if (deleted) return deleted;
  // The code is not `not-found`, which the command line takes to mean that something other than the game has answered.
  throw new ApiError('malformed', `No report has the id "${id}". 'texas42 reports' lists them.`);
}
