import type { Clock } from '@42/room';
import { eq, inArray, lte } from 'drizzle-orm';
import { createTransport, type SendMailOptions } from 'nodemailer';
import type { Db } from '../db/database.ts';
import { type Chore, repeat } from '../repeat.ts';
import type { Settings } from '../settings.ts';
import { type BugReport, bugReports } from './schema.ts';

const LOOK_EVERY = 15_000;
/** Longer than a mail can take under the timeouts below, so that two nodes never send one report. */
const RETRY_AFTER = 60_000;
const TIMEOUTS = { connectionTimeout: 5000, greetingTimeout: 5000, socketTimeout: 20_000, dnsTimeout: 5000 };

/** The reporter's address and page are only ever words in the body. */
function mailOf({ id, email, subject, description, gameDetails, screenshot, record }: BugReport): SendMailOptions {
  const facts = Object.entries({ report: id, reporter: email, ...gameDetails }).map(
    ([name, value]) => `${name}: ${value}`,
  );
  return {
    subject,
    text: [description, '', ...facts].join('\n'),
    attachments: [
      ...(screenshot ? [{ filename: 'screenshot.png', content: screenshot, encoding: 'base64' }] : []),
      ...(record ? [{ filename: 'record.txt', content: record }] : []),
    ],
  };
}

/** Mails each stored report to the operator, and keeps trying while the mail server is down. */
export function openOutbox(
  db: Db,
  { SMTP_URL, BUG_REPORT_TO }: Settings,
  clock: Clock,
  onError: (error: unknown) => void,
): Chore {
  if (!SMTP_URL) return { flush() {}, async stop() {} };
  const transport = createTransport({ url: SMTP_URL, ...TIMEOUTS }, { from: BUG_REPORT_TO, to: BUG_REPORT_TO });

  async function claim(): Promise<BugReport | undefined> {
    const { id, mailAfter } = bugReports;
    const due = db
      .select({ id })
      .from(bugReports)
      .where(lte(mailAfter, new Date(clock.now())))
      .orderBy(mailAfter)
      .limit(1)
      .for('update', { skipLocked: true });
    const [report] = await db
      .update(bugReports)
      .set({ mailAfter: new Date(clock.now() + RETRY_AFTER) })
      .where(inArray(id, due))
      .returning();
    return report;
  }

  return repeat(clock, LOOK_EVERY, onError, async () => {
    for (let report = await claim(); report; report = await claim()) {
      await transport.sendMail(mailOf(report));
      await db.update(bugReports).set({ mailAfter: null }).where(eq(bugReports.id, report.id));
    }
  });
}
