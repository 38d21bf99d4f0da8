// Bug reports as the page shows them: without their records, which hold every hand.
import { desc, eq, isNotNull, sql } from 'drizzle-orm';
import { users } from '../../../core/people/accounts-schema.ts';
import type { Services } from '../../../core/services.ts';
import { ApiError } from '../../../platform/api-error.ts';
import type { Db } from '../../../platform/db/database.ts';
import { isLive } from '../tables.ts';
import { summaryOf } from '../users.ts';
import { type ReportOfRoom, roomStillPlaying } from './hand-in-play.ts';
import { bugReports } from './schema.ts';

const MAX_REPORTS = 100;

/** Those that are still to be dealt with come first, and then the newest. */
export async function latestReports({ db }: Pick<Services, 'db'>) {
  const { id, at, email, subject, description, gameDetails, screenshot, doneAt } = bugReports;
  const rows = await db
    .select({
      id,
      at,
      email,
      subject,
      description,
      gameDetails,
      hasScreenshot: isNotNull(screenshot).mapWith(Boolean),
      isDone: isNotNull(doneAt).mapWith(Boolean),
      reported: users,
    })
    .from(bugReports)
    .leftJoin(users, eq(users.id, sql`${gameDetails} ->> 'reportedAccount'`))
    .orderBy(isNotNull(doneAt), desc(at))
    .limit(MAX_REPORTS);
  return rows.map(({ reported, ...report }) => ({ ...report, reported: reported && summaryOf(reported) }));
}

export async function markReport({ db, clock }: Pick<Services, 'db' | 'clock'>, id: string, isDone: boolean) {
  const doneAt = isDone ? new Date(clock.now()) : null;
  await db.update(bugReports).set({ doneAt }).where(eq(bugReports.id, id));
}

/**
 * A hand in which nobody has moved for an hour no longer counts as live, so that the operator can study a stuck table.
 */
export async function isOfLiveHand(db: Db, report: ReportOfRoom, now: number): Promise<boolean> {
  const room = await roomStillPlaying(db, report);
  return !!room && isLive(room, now);
}

/** A PNG in base64. It shows its sender's dominoes, so it is null for as long as that hand is being played. */
export async function screenshotOf({ db, clock }: Pick<Services, 'db' | 'clock'>, id: string): Promise<string | null> {
  const [report] = await db.select().from(bugReports).where(eq(bugReports.id, id));
  if (!report?.screenshot) throw new ApiError('not-found', 'That report has no screenshot.');
  return (await isOfLiveHand(db, report, clock.now())) ? null : report.screenshot;
}
