import { roomCodeSchema } from '@42/protocol';
import { eq } from 'drizzle-orm';
import { z } from 'zod';
import { users } from '../../core/people/accounts-schema.ts';
import { blockedEitherWay, blocksBy } from '../../core/people/blocks.ts';
import { callPeople } from '../../core/people/calls.ts';
import { friendStatusesOf } from '../../core/people/friends.ts';
import { friendships } from '../../core/people/friends-schema.ts';
import { accountIdSchema, publicName, shownUser } from '../../core/people/public.ts';
import { tell } from '../../core/people/topic.ts';
import { ratingWithPast } from '../../core/ratings/shown.ts';
import { actorFor } from '../../core/rooms/seats.ts';
import { accountProcedure, procedure, router } from '../../core/trpc.ts';
import { ApiError } from '../../platform/api-error.ts';
import { unfriend } from './friendships.ts';
import { recentMatchesOf, recordsOf } from './history.ts';
import {
  answerInvitation,
  dropDeclined,
  invitationCall,
  invitationsFrom,
  invitationsTo,
  invite,
} from './invitations.ts';
import { friendsOf } from './list.ts';

const MAX_FRIENDS = 300;

const idInput = z.object({ id: accountIdSchema });

/** A change between the caller and another account, of which both are told. */
const aboutAccount = accountProcedure.input(idInput).use(async ({ ctx, input, next }) => {
  const result = await next();
  if (result.ok) tell(ctx.bus, [ctx.account, input.id], 'friends');
  return result;
});

export const friendRouter = router({
  list: accountProcedure.query(({ ctx }) => friendsOf(ctx.db, ctx.account, ctx.online.has)),

  records: accountProcedure.query(({ ctx }) => recordsOf(ctx.db, ctx.account)),

  news: accountProcedure.query(async ({ ctx: { db, account, clock } }) => {
    const ties = [...(await friendStatusesOf(db, account)).values()];
    return {
      requests: ties.filter((tie) => tie === 'asking').length,
      invitations: ties.includes('friend') ? await invitationsTo(db, account, clock.now()) : [],
      sent: ties.includes('friend') ? await invitationsFrom(db, account, clock.now()) : [],
    };
  }),

  /** Sends a friend request, or accepts the one that the other account has sent. */
  add: aboutAccount.mutation(async ({ ctx: { db, account, limits }, input: { id } }) => {
    await limits.spend('requests and invitations', account);
    const name = publicName(await shownUser(db, id));
    if (id === account) throw new ApiError('malformed', 'This is your own link. Send it to a friend.');
    if ((await blockedEitherWay(db, [account])).has(id))
      throw new ApiError('blocked', `You cannot add ${name} as a friend.`);
    if ((await db.$count(friendships, eq(friendships.userId, account))) >= MAX_FRIENDS) {
      throw new ApiError('too-many', `You can have at most ${MAX_FRIENDS} friends and requests.`);
    }
    await db.insert(friendships).values({ userId: account, friendId: id }).onConflictDoNothing();
  }),

  remove: aboutAccount.mutation(({ ctx, input }) => unfriend(ctx.db, ctx.account, input.id)),

  invite: aboutAccount.input(z.object({ code: roomCodeSchema })).mutation(async ({ ctx, input: { id, code } }) => {
    await ctx.limits.spend('requests and invitations', ctx.account);
    await actorFor(ctx, { code });
    if ((await friendStatusesOf(ctx.db, ctx.account)).get(id) !== 'friend')
      throw new ApiError('not-friends', 'You can invite only your friends.');
    const now = ctx.clock.now();
    await invite(ctx.db, { userId: id, fromId: ctx.account, room: code, at: new Date(now) });
    await callPeople(ctx, [id], invitationCall(await shownUser(ctx.db, ctx.account), code, now), now);
  }),

  answerInvitation: aboutAccount
    .input(z.object({ isComing: z.boolean() }))
    .mutation(({ ctx, input }) => answerInvitation(ctx.db, ctx.account, input.id, input.isComing)),

  /** The caller has been told that this friend is not coming. */
  dropDeclined: aboutAccount.mutation(({ ctx, input }) => dropDeclined(ctx.db, input.id, ctx.account)),

  /** A player's page. A private page shows others only the name, so that its link still works for adding a friend. */
  page: procedure.input(idInput).query(async ({ ctx: { db, visitor }, input: { id } }) => {
    const user = await shownUser(db, id);
    const isOwn = id === visitor.account;
    const isShown = isOwn || !user.isPrivate;
    return {
      name: publicName(user),
      isOwn,
      isPrivate: user.isPrivate,
      tie: (await friendStatusesOf(db, visitor.person)).get(id) ?? null,
      /** The caller's own block of this account. Whether they have blocked the caller is not told. */
      blockId: (await blocksBy(db, visitor.person)).find(({ blocked }) => blocked === id)?.id ?? null,
      play: isShown ? { rating: await ratingWithPast(db, id), matches: await recentMatchesOf(db, id) } : null,
    };
  }),

  setPrivate: accountProcedure.input(z.object({ isPrivate: z.boolean() })).mutation(async ({ ctx, input }) => {
    await ctx.db.update(users).set(input).where(eq(users.id, ctx.account));
  }),
});
