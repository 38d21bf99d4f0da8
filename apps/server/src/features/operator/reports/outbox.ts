import type { Clock } from '@42/room';
import { eq, gt, inArray, lte } from 'drizzle-orm';
import { createTransport, type SendMailOptions } from 'nodemailer';
import type { Db } from '../../../platform/db/database.ts';
import { withTimeout } from '../../../platform/deadline.ts';
import { HOUR, MINUTE, SECOND } from '../../../platform/durations.ts';
import { type Chore, repeat } from '../../../platform/repeat.ts';
import type { ServerSettings } from '../../../platform/settings.ts';
import { roomStillPlaying } from './hand-in-play.ts';
import { type BugReport, bugReports } from './schema.ts';

const LOOK_EVERY = 15 * SECOND;

/** A node leases a report for this long, so that no other node sends it too. */
const LEASE = MINUTE;
/** The lease is renewed this often while the report is being sent. */
const RENEW_EVERY = 20 * SECOND;

/** RFC 5321 gives a mail server five minutes to greet, and ten to acknowledge a message. */
const TIMEOUTS = {
  dnsTimeout: 30 * SECOND,
  connectionTimeout: 30 * SECOND,
  greetingTimeout: 5 * MINUTE,
  socketTimeout: 10 * MINUTE,
};

/** A mail that is still on its way does not hold up a stop for longer. */
const LONGEST_STOP = SECOND;

/**
 * Only a refusal of the message itself is final. A refusal of the password, the sender or the recipient is retried,
 * since it ends when the settings are corrected.
 */
function isRefusedForGood(error: unknown): boolean {
  const { command, responseCode = 0 } = error as { command?: string; responseCode?: number };
  return command === 'DATA' && responseCode >= 500;
}

/** A password goes only over TLS, whatever the address says, and nodemailer lets an address override other options. */
function withTlsForPassword(address: string): string {
  const url = new URL(address);
  if (url.username || url.password) url.searchParams.set('requireTLS', 'true');
  return url.href;
}

const HELD_BACK =
  'Its hand was still being played, so its record and any screenshot are left out. "texas42 reports --export" has them afterwards.';

/** The reporter's address and page appear only as text in the body. They are never mailed to or fetched. */
function mailOf(report: BugReport, isInPlay: boolean): SendMailOptions {
  const { id, email, subject, description, gameDetails, screenshot, record } = report;
  const facts = Object.entries({ report: id, reporter: email, ...gameDetails }).map(
    ([name, value]) => `${name}: ${value}`,
  );
  const text = [description, '', ...facts].join('\n');
  if (isInPlay) return { subject, text: `${text}\n\n${HELD_BACK}` };
  return {
    subject,
    text,
    attachments: [
      ...(screenshot ? [{ filename: 'screenshot.png', content: screenshot, encoding: 'base64' }] : []),
      ...(record ? [{ filename: 'record.txt', content: record }] : []),
    ],
  };
}

/**
 * A transactional outbox: it mails each stored report to the operator, and retries until the mail server takes the
 * report or refuses it for good.
 */
export function openOutbox(
  db: Db,
  { SMTP_URL, BUG_REPORT_TO }: ServerSettings,
  clock: Clock,
  onError: (error: unknown) => void,
): Chore {
  if (!SMTP_URL) return { flush() {}, async stop() {} };
  const transport = createTransport(
    { url: withTlsForPassword(SMTP_URL), ...TIMEOUTS },
    { from: BUG_REPORT_TO, to: BUG_REPORT_TO },
  );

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
      .set({ mailAfter: new Date(clock.now() + LEASE) })
      .where(inArray(id, due))
      .returning();
    return report;
  }

  const reschedule = async ({ id }: BugReport, wait: number | null) => {
    const at = wait === null ? null : new Date(clock.now() + wait);
    await db.update(bugReports).set({ mailAfter: at }).where(eq(bugReports.id, id));
  };

  async function send(report: BugReport): Promise<void> {
    const mail = mailOf(report, !!(await roomStillPlaying(db, report)));
    const renewing = repeat(clock, RENEW_EVERY, onError, () => reschedule(report, LEASE));
    const wait = await transport.sendMail(mail).then(
      () => null,
      (error) => {
        onError(error);
        // The longer it has failed, the longer it waits.
        return isRefusedForGood(error) ? null : Math.min(HOUR, Math.max(MINUTE, clock.now() - report.at.getTime()));
      },
    );
    await renewing.stop();
    await reschedule(report, wait);
  }

  /**
   * A restart may come with corrected settings, so reports that face a long wait are retried now. Short waits are left
   * alone, since they may be another node's lease.
   */
  async function endLongWaits(): Promise<void> {
    const isWaitingLong = gt(bugReports.mailAfter, new Date(clock.now() + LEASE + RENEW_EVERY));
    await db
      .update(bugReports)
      .set({ mailAfter: new Date(clock.now()) })
      .where(isWaitingLong);
  }

  let isStopped = false;
  let hasLooked = false;
  const mailing = repeat(clock, LOOK_EVERY, onError, async () => {
    if (!hasLooked) await endLongWaits();
    hasLooked = true;
    while (!isStopped) {
      const report = await claim();
      if (!report) return;
      await send(report);
    }
  });
  return {
    flush: mailing.flush,
    stop() {
      isStopped = true;
      return withTimeout(LONGEST_STOP, 'the mail server', mailing.stop).catch(onError);
    },
  };
}
