import { and, eq, notExists } from 'drizzle-orm';
import type { Feature } from '../../core/feature.ts';
import { users } from '../../core/people/accounts-schema.ts';
import { type Belongings, isOlder } from '../../core/people/belongings.ts';
import { blocksBy } from '../../core/people/blocks.ts';
import { blocks } from '../../core/people/blocks-schema.ts';
import { friendships } from '../../core/people/friends-schema.ts';
import { deleteInBatches } from '../../platform/db/batches.ts';
import { replaceInBlocks } from './blocking.ts';
import { tellFriendsOf } from './friendships.ts';
import { friendsOf } from './list.ts';
import { friendRouter } from './router.ts';
import { invitations } from './schema.ts';
import { strangerRouter } from './stranger-router.ts';

const DAYS_KEPT = { guestsBlock: 400, invitation: 1 };

const ownFriends: Belongings = {
  tables: [friendships, invitations],
  merge: 'guests have none',
  forget: 'by cascade',
  async download(db, account) {
    const friends = await friendsOf(db, account, () => false);
    return { friends: friends.map(({ name, tie }) => ({ name, tie })) };
  },
  tidy: (db, now) => deleteInBatches(db, invitations, isOlder(invitations.at, DAYS_KEPT.invitation, now)),
};

const ownBlocks: Belongings = {
  tables: [blocks],
  merge: ({ db }, { guest, into }) => replaceInBlocks(db, guest, into),
  forget: ({ db }, account) => replaceInBlocks(db, account, null),
  download: async (db, account) => ({ blocked: (await blocksBy(db, account)).map(({ name, at }) => ({ name, at })) }),
  tidy(db, now) {
    const isGuests = notExists(db.select().from(users).where(eq(users.id, blocks.person)));
    return deleteInBatches(db, blocks, and(isOlder(blocks.at, DAYS_KEPT.guestsBlock, now), isGuests));
  },
};

/** Friends, invitations and blocking. It alone writes the blocks, which the door of every room reads. */
export const friendsFeature = {
  tables: [friendships, invitations, blocks],
  calls: { friend: friendRouter, stranger: strangerRouter },
  belongings: [ownFriends, ownBlocks],
  start(services): undefined {
    const onError = services.errorLogger('Friends could not be told who is online');
    services.online.onChange((person) => tellFriendsOf(services, person).catch(onError));
  },
} satisfies Feature;
