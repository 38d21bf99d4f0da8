import { and, arrayContains, desc, eq, gt, not } from 'drizzle-orm';
import { type User, users } from '../../core/people/accounts-schema.ts';
import type { PersonCall } from '../../core/people/calls.ts';
import { publicName } from '../../core/people/public.ts';
import { rooms } from '../../core/rooms/schema.ts';
import type { Db } from '../../platform/db/database.ts';
import { invitations } from './schema.ts';

const INVITED_FOR = 10 * 60_000;

const isRecent = (now: number) => gt(invitations.at, new Date(now - INVITED_FOR));

const isBetween = (userId: string, fromId: string) =>
  and(eq(invitations.userId, userId), eq(invitations.fromId, fromId));

export async function invite(db: Db, invitation: typeof invitations.$inferInsert): Promise<void> {
  const target = [invitations.userId, invitations.fromId];
  await db
    .insert(invitations)
    .values(invitation)
    .onConflictDoUpdate({ target, set: { ...invitation, isDeclined: false } });
}

export const invitationCall = (from: User, code: string, now: number): PersonCall => ({
  topic: `invitation ${from.id}`,
  occasion: `${now}`,
  title: 'Come and play',
  body: `${publicName(from)} invites you to a table.`,
  path: `/game/${code}`,
  hasOwnDialog: true,
  lasts: INVITED_FOR,
  leastGap: 60_000,
});

/** The account's invitations to tables where the friend still is, and the account is not yet. */
export async function invitationsTo(db: Db, account: string, now: number) {
  const { userId, fromId, room, at, isDeclined } = invitations;
  const rows = await db
    .select({ fromId, room, username: users.username, name: users.name, people: rooms.people })
    .from(invitations)
    .innerJoin(users, eq(users.id, fromId))
    .innerJoin(rooms, eq(rooms.code, room))
    .where(and(eq(userId, account), isRecent(now), not(isDeclined), not(arrayContains(rooms.people, [account]))))
    .orderBy(desc(at));
  return rows.flatMap((row) =>
    row.people.includes(row.fromId) ? { id: row.fromId, name: publicName(row), code: row.room } : [],
  );
}

/** The account's own invitations that are unanswered, or declined without its having been told. */
export async function invitationsFrom(db: Db, account: string, now: number) {
  const { userId, fromId, room, isDeclined } = invitations;
  const rows = await db
    .select({ userId, room, isDeclined, username: users.username, name: users.name })
    .from(invitations)
    .innerJoin(users, eq(users.id, userId))
    .where(and(eq(fromId, account), isRecent(now)));
  return rows.map((row) => ({ id: row.userId, name: publicName(row), code: row.room, isDeclined: row.isDeclined }));
}

export async function answerInvitation(db: Db, userId: string, fromId: string, isComing: boolean): Promise<void> {
  const which = isBetween(userId, fromId);
  await (isComing ? db.delete(invitations) : db.update(invitations).set({ isDeclined: true })).where(which);
}

export async function dropDeclined(db: Db, userId: string, fromId: string): Promise<void> {
  await db.delete(invitations).where(and(isBetween(userId, fromId), invitations.isDeclined));
}
