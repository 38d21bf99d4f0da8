import { and, inArray } from 'drizzle-orm';
import { users } from '../../core/people/accounts-schema.ts';
import { friendStatusesOf } from '../../core/people/friends.ts';
import { publicName } from '../../core/people/public.ts';
import { ratingAmong, ratingsOf } from '../../core/ratings/shown.ts';
import type { Db } from '../../platform/db/database.ts';

/** Friends, and requests either way. Those online come first, and only a friend is ever shown to be. */
export async function friendsOf(db: Db, account: string, isOnline: (person: string) => boolean) {
  const ties = await friendStatusesOf(db, account);
  const ids = [...ties.keys()];
  const { id, username, name } = users;
  const rated = await ratingsOf(db, ids);
  const rows = await db
    .select({ id, username, name })
    .from(users)
    .where(and(inArray(id, ids), users.isActive));
  return rows
    .map((user) => ({
      id: user.id,
      name: publicName(user),
      tie: ties.get(user.id) ?? null,
      isOnline: ties.get(user.id) === 'friend' && isOnline(user.id),
      rating: ratingAmong([user.id], rated),
    }))
    .sort((one, other) => Number(other.isOnline) - Number(one.isOnline) || one.name.localeCompare(other.name));
}
