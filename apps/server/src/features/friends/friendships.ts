import { and, eq, or } from 'drizzle-orm';
import type { PgColumn } from 'drizzle-orm/pg-core';
import { friendIdsOf } from '../../core/people/friends.ts';
import { friendships } from '../../core/people/friends-schema.ts';
import { tell } from '../../core/people/topic.ts';
import type { Services } from '../../core/services.ts';
import type { Db } from '../../platform/db/database.ts';
import { invitations } from './schema.ts';

/** Ends a friendship. It also withdraws or declines a request. */
export async function unfriend(db: Db, one: string, other: string): Promise<void> {
  const eitherWay = (first: PgColumn, second: PgColumn) =>
    or(and(eq(first, one), eq(second, other)), and(eq(first, other), eq(second, one)));
  await db.delete(friendships).where(eitherWay(friendships.userId, friendships.friendId));
  await db.delete(invitations).where(eitherWay(invitations.userId, invitations.fromId));
}

/** For when something that the person's friends are shown has changed, such as whether the person is online. */
export async function tellFriendsOf({ db, bus }: Pick<Services, 'db' | 'bus'>, person: string): Promise<void> {
  tell(bus, await friendIdsOf(db, person), 'friends');
}
