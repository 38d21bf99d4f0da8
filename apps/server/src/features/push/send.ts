// The only file that speaks Web Push. The library encrypts and signs, and follows no redirect.
import { sendNotification, type VapidKeys, WebPushError } from 'web-push';
import type { StoredCall } from '../../core/people/calls-schema.ts';
import type { ServerSettings } from '../../platform/settings.ts';
import { digestOf } from '../../platform/tokens.ts';
import { isAtPushService } from './push-services.ts';
import type { StoredSubscription } from './schema.ts';

export const LONGEST_SEND = 10_000;

type Outcome =
  | { readonly kind: 'sent' | 'ended' }
  | { readonly kind: 'refused'; readonly reason: string }
  | { readonly kind: 'try-later'; readonly reason: string; readonly notBefore: number };

/** Whom a push service may contact. Apple's refuses a sender who names nobody. */
function subjectOf({ BUG_REPORT_TO, PUBLIC_URL }: ServerSettings): string {
  if (BUG_REPORT_TO) return `mailto:${BUG_REPORT_TO}`;
  return PUBLIC_URL?.startsWith('https:') ? PUBLIC_URL : 'mailto:texas42@example.org';
}

/** `Retry-After` is a number of seconds, or a date. */
const timeIn = (retryAfter = '0', now: number) =>
  /^\d+$/.test(retryAfter) ? now + 1000 * Number(retryAfter) : Date.parse(retryAfter) || now;

function outcomeOf(error: Error, now: number): Outcome {
  if (!(error instanceof WebPushError)) return { kind: 'try-later', reason: error.message, notBefore: now };
  const { statusCode, headers, body } = error;
  const reason = `${statusCode} ${body.slice(0, 200)}`;
  if (statusCode === 404 || statusCode === 410) return { kind: 'ended' };
  if (statusCode !== 429 && statusCode < 500) return { kind: 'refused', reason };
  return { kind: 'try-later', reason, notBefore: timeIn(headers['retry-after'], now) };
}

interface Sender {
  readonly settings: ServerSettings;
  readonly keys: VapidKeys;
  readonly now: number;
}

export async function send(
  { settings, keys, now }: Sender,
  to: StoredSubscription,
  call: StoredCall,
): Promise<Outcome> {
  // The list of hosts may have changed since the subscription was taken.
  if (!isAtPushService(to.endpoint, settings)) return { kind: 'ended' };
  // The address is given whole, so that a tap finds the game even if it has moved since the browser subscribed.
  const notification = {
    title: call.title,
    body: call.body,
    url: (settings.PUBLIC_URL ?? '') + call.path,
    tag: call.topic,
  };
  const options = {
    vapidDetails: { ...keys, subject: subjectOf(settings) },
    TTL: Math.ceil((call.until.getTime() - now) / 1000),
    // A device that is offline gets only the last on each topic.
    topic: digestOf(call.topic),
    urgency: 'high',
    timeout: LONGEST_SEND,
  } as const;
  return sendNotification({ endpoint: to.endpoint, keys: to }, JSON.stringify(notification), options).then(
    () => ({ kind: 'sent' }),
    (error) => outcomeOf(error, now),
  );
}
