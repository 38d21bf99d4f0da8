// What an operator may do to accounts, from the command line or the page.

import { ROOM_CODE_ALPHABET, usernameSchema } from '@42/protocol';
import { and, desc, eq, isNull, or, type SQL, sql } from 'drizzle-orm';
import { z } from 'zod';
import { type User, users } from '../../core/people/accounts-schema.ts';
import { deleteAccount } from '../../core/people/forget.ts';
import { hashPassword } from '../../core/people/passwords.ts';
import { tell } from '../../core/people/topic.ts';
import { keyOf, rename } from '../../core/people/users.ts';
import type { Services } from '../../core/services.ts';
import { ApiError } from '../../platform/api-error.ts';
import { stretchesOf } from '../../platform/db/batches.ts';
import type { Db } from '../../platform/db/database.ts';
import { randomText } from '../../platform/tokens.ts';

const user = z.string().trim().max(300);

export const userActionSchema = z.discriminatedUnion('action', [
  z.object({ action: z.enum(['reset-password', 'ban', 'unban', 'delete']), user }),
  z.object({ action: z.literal('rename'), user, username: usernameSchema }),
]);

export type UserAction = z.input<typeof userActionSchema>;

type Parts = Pick<Services, 'db' | 'bus' | 'handovers' | 'sessions'>;

const nameOf = ({ username, name, email, id }: User) => username ?? name ?? email ?? id;

export const summaryOf = (user: User) => ({
  id: user.id,
  name: nameOf(user),
  email: user.email,
  joined: user.createdAt.toISOString(),
  hasPassword: !!user.passwordHash,
  isBanned: !user.isActive,
});

export type UserSummary = ReturnType<typeof summaryOf>;

/** The newest first. */
export async function listUsers(db: Db, { search = '', most = 2 ** 31 } = {}): Promise<UserSummary[]> {
  const words = sql`concat_ws(' ', ${users.usernameKey}, lower(${users.name}), ${users.email}, ${users.id})`;
  const matches = sql`strpos(${words}, ${keyOf(search)}) > 0`;
  const found: User[] = [];
  for await (const stretch of stretchesOf(db, users)) {
    found.push(
      ...(await db.select().from(users).where(and(stretch, matches)).orderBy(desc(users.createdAt)).limit(most)),
    );
  }
  return found
    .sort((one, other) => other.createdAt.getTime() - one.createdAt.getTime())
    .slice(0, most)
    .map(summaryOf);
}

/** By username, or else by id, address, or the name that a provider gave to someone with no username. */
async function userCalled(db: Db, name: string): Promise<User> {
  const where = (condition: SQL | undefined) => db.select().from(users).where(condition).limit(2);
  const [named] = await where(eq(users.usernameKey, keyOf(name)));
  if (named) return named;
  const isGivenName = and(isNull(users.username), sql`lower(${users.name}) = lower(${name})`);
  const [found, another] = await where(or(eq(users.id, name), eq(users.email, name.toLowerCase()), isGivenName));
  if (found && !another) return found;
  const [cause, next] = found ? ['Several users are', 'Give the id that'] : ['No user is', 'Give a name that'];
  throw new ApiError('user-not-found', `${cause} called ${JSON.stringify(name)}. ${next} "texas42 users list" shows.`);
}

/** Easy to read out and to type on a phone, with 69 bits of entropy. */
const newPassword = () => Array.from({ length: 4 }, () => randomText(ROOM_CODE_ALPHABET.toLowerCase(), 4)).join('-');

/** The recovery code goes too, since whoever took the account over may have made a new one. */
async function resetPassword({ db, sessions }: Parts, user: User): Promise<string> {
  if (!user.passwordHash)
    throw new ApiError('malformed', `${nameOf(user)} signs in through a provider, and must reset the password there.`);
  const password = newPassword();
  await db
    .update(users)
    .set({ passwordHash: await hashPassword(password), recoveryDigest: null })
    .where(eq(users.id, user.id));
  await sessions.closeAll(user.id);
  return password;
}

/** What was done, in a sentence. */
export interface ActionReport {
  readonly said: string;
  readonly password?: string;
}

export async function actOnUser(parts: Parts, request: z.output<typeof userActionSchema>): Promise<ActionReport> {
  const { db, sessions } = parts;
  const user = await userCalled(db, request.user);
  const name = nameOf(user);
  const setActive = (isActive: boolean) => db.update(users).set({ isActive }).where(eq(users.id, user.id));
  switch (request.action) {
    case 'reset-password':
      return {
        said: `${name} is signed out everywhere, and has this new password:`,
        password: await resetPassword(parts, user),
      };
    case 'rename':
      await rename(db, user.id, request.username);
      tell(parts.bus, [user.id], 'account');
      return { said: `${name} is now called ${request.username}.` };
    case 'ban':
      await setActive(false);
      await sessions.closeAll(user.id);
      return { said: `${name} is banned, and signed out everywhere.` };
    case 'unban':
      await setActive(true);
      return { said: `${name} may sign in again.` };
    case 'delete':
      await deleteAccount(parts, user.id);
      return { said: `${name} is deleted.` };
  }
}
