import { eq, or } from 'drizzle-orm';
import type { Db } from '../../platform/db/database.ts';
import { friendships } from './friends-schema.ts';

/** From one account's side: `asked` is its own request, and `asking` the other's. */
export type FriendStatus = 'friend' | 'asked' | 'asking';

export async function friendStatusesOf(db: Db, person: string): Promise<Map<string, FriendStatus>> {
  const rows = await db
    .select()
    .from(friendships)
    .where(or(eq(friendships.userId, person), eq(friendships.friendId, person)));
  const statuses = new Map<string, FriendStatus>();
  for (const { userId, friendId } of rows) {
    const other = userId === person ? friendId : userId;
    const request = userId === person ? 'asked' : 'asking';
    statuses.set(other, statuses.has(other) ? 'friend' : request);
  }
  return statuses;
}

/** The accounts that are the person's friends, without the requests either way. */
export async function friendIdsOf(db: Db, person: string): Promise<string[]> {
  const statuses = await friendStatusesOf(db, person);
  return [...statuses.keys()].filter((other) => statuses.get(other) === 'friend');
}
