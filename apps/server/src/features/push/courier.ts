// Takes calls from the outbox to the devices of people who are not looking.
import { and, eq, lte, sql } from 'drizzle-orm';
import { CALL_STORED } from '../../core/people/calls.ts';
import { calls, type StoredCall } from '../../core/people/calls-schema.ts';
import type { Services } from '../../core/services.ts';
import { repeat } from '../../platform/repeat.ts';
import { digestOf } from '../../platform/tokens.ts';
import { vapidKeysIn } from './keys.ts';
import { pushSubscriptions, type StoredSubscription } from './schema.ts';
import { LONGEST_SEND, send } from './send.ts';
import { subscriptionsOf } from './subscriptions.ts';

const LOOK_EVERY = 2000;

const MAX_IN_FLIGHT = 200;

/** A node that takes a call has it for this long. If the node dies, the call falls due again. */
const LEASE = 2 * LONGEST_SEND;

/** The wait after a failure doubles each time. */
const RETRY_AFTER = { least: 2000, most: 60 * 60_000 };

type Parts = Pick<Services, 'db' | 'bus' | 'clock' | 'online' | 'settings' | 'log'>;

function takeDue({ db, clock }: Parts, most: number): Promise<StoredCall[]> {
  const due = db
    .select({ person: calls.person, topic: calls.topic })
    .from(calls)
    .where(lte(calls.due, new Date(clock.now())))
    .orderBy(calls.due)
    .limit(most)
    .for('update', { skipLocked: true });
  return db
    .update(calls)
    .set({ due: new Date(clock.now() + LEASE), attempts: sql`${calls.attempts} + 1` })
    .where(sql`(${calls.person}, ${calls.topic}) in ${due}`)
    .returning();
}

async function deliver({ db, clock, online, settings, log }: Parts, call: StoredCall): Promise<void> {
  const isWanted = !online.isLooking(call.person) && clock.now() < call.until.getTime();
  const devices = isWanted ? await subscriptionsOf(db, [call.person]) : [];
  const reached = [...call.reached];
  const retries: number[] = [];

  async function sendTo(device: StoredSubscription): Promise<void> {
    const outcome = await send({ settings, keys: await vapidKeysIn(db), now: clock.now() }, device, call);
    if (outcome.kind === 'ended')
      await db.delete(pushSubscriptions).where(eq(pushSubscriptions.endpoint, device.endpoint));
    if (outcome.kind === 'try-later') retries.push(outcome.notBefore);
    else reached.push(digestOf(device.endpoint));
    if ('reason' in outcome) {
      log.warn({ service: new URL(device.endpoint).host, reason: outcome.reason }, 'A notification was not taken');
    }
  }

  await Promise.all(devices.filter(({ endpoint }) => !reached.includes(digestOf(endpoint))).map(sendTo));
  const wait = Math.min(RETRY_AFTER.least * 2 ** (call.attempts - 1), RETRY_AFTER.most);
  const retryAt = Math.max(clock.now() + wait, ...retries);
  await db
    .update(calls)
    .set({ reached, due: retries.length > 0 && retryAt < call.until.getTime() ? new Date(retryAt) : null })
    .where(and(eq(calls.person, call.person), eq(calls.topic, call.topic), eq(calls.occasion, call.occasion)));
}

/** Returns a function that stops the courier, and resolves once the deliveries in flight have ended. */
export function startCourier(parts: Parts): () => Promise<void> {
  const onError = (err: unknown) => parts.log.error({ err }, 'Notifications could not be sent');
  const inFlight = new Map<string, Promise<unknown>>();
  let isFlushPending = false;

  // Deliveries are not waited for, so that a slow push service holds up nobody else's.
  const chore = repeat(parts.clock, LOOK_EVERY, onError, async () => {
    isFlushPending = false;
    if (inFlight.size >= MAX_IN_FLIGHT) return;
    // A delivery can outlast its lease if the database is slow, and can end while its row is being taken again.
    const begun = new Set(inFlight.keys());
    for (const call of await takeDue(parts, MAX_IN_FLIGHT - inFlight.size)) {
      const key = `${call.person} ${call.topic} ${call.occasion}`;
      if (begun.has(key)) continue;
      const delivery = deliver(parts, call)
        .catch(onError)
        .finally(() => inFlight.delete(key));
      inFlight.set(key, delivery);
    }
  });

  // Calls that come in a burst share one look at the outbox.
  const unsubscribe = parts.bus.subscribe(CALL_STORED, () => {
    if (!isFlushPending) chore.flush();
    isFlushPending = true;
  });

  return async () => {
    unsubscribe();
    await chore.stop();
    await Promise.all(inFlight.values());
  };
}
