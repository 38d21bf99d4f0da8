import { randomBytes } from 'node:crypto';
import { formatMatch } from '@42/engine';
import { LIMITS, lineOfText, paragraphs, roomCodeIn } from '@42/protocol';
import { z } from 'zod';
import type { Context } from '../../../core/trpc.ts';
import { bugReports } from './schema.ts';

/** The bus topic that tells this node's outbox, and no other node's, that there is a new report to mail. */
export const REPORT_STORED = 'report stored';

const DEFAULT_SUBJECT = 'Texas 42 Bug Report';
const DATA_URL = 'data:image/png;base64,';
/** The first eight bytes of any PNG, as far as whole base64 digits go. */
const PNG_START = 'iVBORw0KGg';

const detail = lineOfText('A detail', 2000).optional().catch(undefined);

export const reportSchema = z.object({
  email: z
    .string('An e-mail address is required.')
    .trim()
    .max(254)
    .regex(z.regexes.unicodeEmail, 'That is not an e-mail address.')
    .pipe(lineOfText('An e-mail address', 254)),
  subject: lineOfText('A subject', LIMITS.reportSubject).default(DEFAULT_SUBJECT),
  description: paragraphs('A description', LIMITS.reportDescription),
  gameDetails: z
    .object({ roomCode: detail, timestamp: detail, userAgent: detail, screenResolution: detail, url: detail })
    .nullish(),
  screenshot: z.string().nullish(),
});

/** A picture that is too big, or is no PNG, is dropped: the words matter more. */
function pngIn(screenshot: string | null | undefined): string | null {
  if (!screenshot?.startsWith(DATA_URL + PNG_START)) return null;
  const png = Buffer.from(screenshot.slice(DATA_URL.length), 'base64');
  return png.length <= LIMITS.screenshotBytes ? png.toString('base64') : null;
}

type NewReport = Omit<typeof bugReports.$inferInsert, 'id' | 'at' | 'userId' | 'mailAfter'>;

export async function storeReport({ db, clock, visitor, bus }: Context, report: NewReport): Promise<{ id: string }> {
  const id = randomBytes(5).toString('hex');
  const at = new Date(clock.now());
  await db.insert(bugReports).values({ ...report, id, at, userId: visitor.account, mailAfter: at });
  bus.deliver(REPORT_STORED, '');
  return { id };
}

export async function submitReport(ctx: Context, report: z.infer<typeof reportSchema>): Promise<{ id: string }> {
  const live = await ctx.rooms.find(roomCodeIn(report.gameDetails?.roomCode ?? '')).catch(() => undefined);
  const match = live?.runner.room.match;
  return storeReport(ctx, {
    ...report,
    gameDetails: report.gameDetails ?? {},
    screenshot: pngIn(report.screenshot),
    record: match && formatMatch(match),
    roomSeq: live?.runner.seq,
  });
}
