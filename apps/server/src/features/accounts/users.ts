import { randomUUID } from 'node:crypto';
import { and, eq } from 'drizzle-orm';
import { users } from '../../core/people/accounts-schema.ts';
import { hashPassword, isPasswordOf } from '../../core/people/passwords.ts';
import { explainTaken, keyOf, named, refuseIfBanned, userById } from '../../core/people/users.ts';
import { ApiError } from '../../platform/api-error.ts';
import type { Db } from '../../platform/db/database.ts';
import { isDuplicate } from '../../platform/db/failures.ts';
import type { Identity } from './provider.ts';
import { digestOfCode, newRecoveryCode } from './recovery-codes.ts';

export async function register(db: Db, username: string, password: string) {
  const id = randomUUID();
  const recoveryCode = newRecoveryCode();
  const secrets = { passwordHash: await hashPassword(password), recoveryDigest: digestOfCode(recoveryCode) };
  await db
    .insert(users)
    .values({ id, ...named(username), ...secrets })
    .catch(explainTaken);
  return { id, recoveryCode };
}

export async function checkPassword(db: Db, id: string, password: string): Promise<void> {
  const { passwordHash } = await userById(db, id);
  if (!passwordHash) throw new ApiError('wrong-password', 'This account has no password: it signs in elsewhere.');
  if (!(await isPasswordOf(passwordHash, password)))
    throw new ApiError('wrong-password', 'The current password is wrong.');
}

export async function setPassword(db: Db, id: string, password: string): Promise<void> {
  await db
    .update(users)
    .set({ passwordHash: await hashPassword(password) })
    .where(eq(users.id, id));
}

export async function renewRecoveryCode(db: Db, id: string): Promise<string> {
  const code = newRecoveryCode();
  await db
    .update(users)
    .set({ recoveryDigest: digestOfCode(code) })
    .where(eq(users.id, id));
  return code;
}

export async function recover(db: Db, username: string, code: string, password: string) {
  const recoveryCode = newRecoveryCode();
  const secrets = { passwordHash: await hashPassword(password), recoveryDigest: digestOfCode(recoveryCode) };
  return db.transaction(async (transaction) => {
    const [user] = await transaction
      .update(users)
      .set(secrets)
      .where(and(eq(users.usernameKey, keyOf(username)), eq(users.recoveryDigest, digestOfCode(code))))
      .returning();
    if (!user) throw new ApiError('wrong-password', 'The username or the recovery code is wrong.');
    refuseIfBanned(user);
    return { id: user.id, recoveryCode };
  });
}

export async function idByPassword(db: Db, username: string, password: string): Promise<string> {
  const [user] = await db
    .select()
    .from(users)
    .where(eq(users.usernameKey, keyOf(username)));
  if (user?.passwordHash && (await isPasswordOf(user.passwordHash, password))) return user.id;
  throw new ApiError('wrong-password', 'The username or the password is wrong.');
}

/**
 * Finds or makes the account of a provider's identity. If another account has the same e-mail address, the address is
 * not stored: the two accounts are not linked, and signing in still works.
 */
export async function idByIdentity(db: Db, { email, ...identity }: Identity): Promise<string> {
  const [{ id } = { id: '' }] = await db
    .insert(users)
    .values({ id: randomUUID(), ...identity })
    .onConflictDoUpdate({ target: users.providerId, set: identity })
    .returning({ id: users.id });
  await db
    .update(users)
    .set({ email })
    .where(eq(users.id, id))
    .catch((error) => isDuplicate(error) || Promise.reject(error));
  return id;
}
