// Bug reports as the page shows them: without their records, which hold every hand.
import { isDeepStrictEqual } from 'node:util';
import { historyOf, type Match, parseMatch } from '@42/engine';
import { roomCodeIn } from '@42/protocol';
import { replay } from '@42/room';
import { desc, eq, isNotNull } from 'drizzle-orm';
import { ApiError } from '../api-error.ts';
import { type BugReport, bugReports } from '../reports/schema.ts';
import { entriesAfter } from '../rooms/directory.ts';
import type { Services } from '../services.ts';
import { isLive } from './tables.ts';

const MOST_REPORTS = 100;

export function latestReports({ db }: Pick<Services, 'db'>) {
  const { id, at, email, subject, description, gameDetails, screenshot } = bugReports;
  return db
    .select({ id, at, email, subject, description, gameDetails, hasScreenshot: isNotNull(screenshot).mapWith(Boolean) })
    .from(bugReports)
    .orderBy(desc(at))
    .limit(MOST_REPORTS);
}

type Parts = Pick<Services, 'db' | 'clock'>;

const lastDealIn = (match: Match) => historyOf(match).at(-1)?.deal;

async function isOfLiveHand({ db, clock }: Parts, { gameDetails, record }: BugReport): Promise<boolean> {
  const entries = record ? await entriesAfter(db, roomCodeIn(gameDetails.roomCode ?? ''), 0) : [];
  if (!record || entries.length === 0) return false;
  const room = replay(entries);
  if (!room.match || !room.publicView?.turn || room.publicView.phase === 'dealing' || !isLive(room, clock.now()))
    return false;
  return isDeepStrictEqual(lastDealIn(room.match), lastDealIn(parseMatch(record)));
}

/** A PNG in base64. It shows its sender's dominoes, so it is null for as long as that hand is being played. */
export async function screenshotOf(parts: Parts, id: string): Promise<string | null> {
  const [report] = await parts.db.select().from(bugReports).where(eq(bugReports.id, id));
  if (!report?.screenshot) throw new ApiError('not-found', 'That report has no screenshot.');
  return (await isOfLiveHand(parts, report)) ? null : report.screenshot;
}
