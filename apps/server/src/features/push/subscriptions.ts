import { ECDH } from 'node:crypto';
import { and, desc, eq, inArray, isNull } from 'drizzle-orm';
import { z } from 'zod';
import type { Context } from '../../core/trpc.ts';
import { ApiError } from '../../platform/api-error.ts';
import type { Db } from '../../platform/db/database.ts';
import { isAtPushService } from './push-services.ts';
import { pushSubscriptions } from './schema.ts';

/** Beyond this many, a person's oldest subscription is deleted, since an abandoned browser never unsubscribes. */
export const MAX_SUBSCRIPTIONS = 10;

function isPublicKey(bytes: Buffer): boolean {
  try {
    ECDH.convertKey(bytes, 'prime256v1');
    return bytes.length === 65;
  } catch {
    return false;
  }
}

const keySchema = (name: string, isSound: (bytes: Buffer) => boolean) =>
  z
    .string()
    .max(200)
    .refine((text) => isSound(Buffer.from(text, 'base64url')), `The subscription's ${name} key is damaged.`);

export const endpointSchema = z.string().max(2000);

/** What `PushSubscription.toJSON()` gives. */
export const subscriptionSchema = z.object({
  endpoint: endpointSchema,
  keys: z.object({ p256dh: keySchema('p256dh', isPublicKey), auth: keySchema('auth', ({ length }) => length === 16) }),
});

/** The address is stored as it was parsed for the check, so that no other parser can read a different host in it. */
const normalized = (endpoint: string) => URL.parse(endpoint)?.href ?? '';

const inBase64Url = (key: string) => Buffer.from(key, 'base64url').toString('base64url');

/** If the same endpoint is stored for somebody else, as on a shared device, it passes to the caller. */
export async function saveSubscription(
  ctx: Context,
  { endpoint, keys }: z.output<typeof subscriptionSchema>,
): Promise<void> {
  const { db, visitor, session, clock } = ctx;
  if (!isAtPushService(endpoint, ctx.settings)) {
    const advice = 'Whoever runs the game can add its host to PUSH_HOSTS.';
    throw new ApiError('malformed', `The subscription is not at an https address of a known push service. ${advice}`);
  }
  const row = {
    endpoint: normalized(endpoint),
    p256dh: inBase64Url(keys.p256dh),
    auth: inBase64Url(keys.auth),
    person: visitor.person,
    session,
    at: new Date(clock.now()),
  };
  await db.insert(pushSubscriptions).values(row).onConflictDoUpdate({ target: pushSubscriptions.endpoint, set: row });
  const oldest = db
    .select({ endpoint: pushSubscriptions.endpoint })
    .from(pushSubscriptions)
    .where(eq(pushSubscriptions.person, visitor.person))
    .orderBy(desc(pushSubscriptions.at))
    .offset(MAX_SUBSCRIPTIONS);
  await db.delete(pushSubscriptions).where(inArray(pushSubscriptions.endpoint, oldest));
}

/** Ends one of the caller's subscriptions or, with no endpoint, those that were made with the caller's cookie. */
export async function unsubscribe({ db, visitor, session }: Context, endpoint: string | undefined): Promise<void> {
  const ofDevice = session ? eq(pushSubscriptions.session, session) : isNull(pushSubscriptions.session);
  const which = endpoint === undefined ? ofDevice : eq(pushSubscriptions.endpoint, normalized(endpoint));
  await db.delete(pushSubscriptions).where(and(eq(pushSubscriptions.person, visitor.person), which));
}

/** A guest who signs in keeps their notifications, until they sign out. */
export async function moveToSession(db: Db, guest: string, account: string, session: string): Promise<void> {
  await db.update(pushSubscriptions).set({ person: account, session }).where(eq(pushSubscriptions.person, guest));
}

export const subscriptionsOf = (db: Db, people: readonly string[]) =>
  db
    .select()
    .from(pushSubscriptions)
    .where(inArray(pushSubscriptions.person, [...people]));
