import { roomCodeSchema } from '@42/protocol';
import { humans, peopleMet } from '@42/room';
import { and, eq, inArray } from 'drizzle-orm';
import { z } from 'zod';
import { users } from '../../core/people/accounts-schema.ts';
import { blocksBy } from '../../core/people/blocks.ts';
import { blocks } from '../../core/people/blocks-schema.ts';
import { friendStatusesOf } from '../../core/people/friends.ts';
import { accountIdSchema, publicName, shownUser } from '../../core/people/public.ts';
import { ratingAmong, ratingsOf } from '../../core/ratings/shown.ts';
import { aboutPlayer, atTable } from '../../core/rooms/at-table.ts';
import { roomFor } from '../../core/rooms/by-code.ts';
import { accountProcedure, procedure, router } from '../../core/trpc.ts';
import { block } from './blocking.ts';

export const strangerRouter = router({
  /**
   * The ratings, friendships and blocks of the others who are in the room or have lately left, which the room does not
   * know.
   */
  met: atTable.query(async ({ ctx: { db, room, person } }) => {
    const others = peopleMet(room).filter(({ people }) => people.length > 0 && !people.includes(person));
    const everyone = others.flatMap(({ people }) => people);
    const accounts = (await db.select({ id: users.id }).from(users).where(inArray(users.id, everyone))).map(
      ({ id }) => id,
    );
    const rated = await ratingsOf(db, accounts);
    const ties = await friendStatusesOf(db, person);
    const own = await blocksBy(db, person);
    return others.map(({ id: playerId, name, people }) => {
      const account = people.find((each) => accounts.includes(each)) ?? null;
      const blockId = own.find(({ blocked }) => people.includes(blocked))?.id ?? null;
      return {
        playerId,
        name,
        account,
        rating: ratingAmong(people, rated),
        tie: ties.get(account ?? '') ?? null,
        blockId,
      };
    });
  }),

  /** The names at a table of those whom the caller has blocked, for a warning before the caller joins them. */
  blockedAt: procedure.input(z.object({ code: roomCodeSchema })).query(async ({ ctx, input }) => {
    const { room } = (await roomFor(ctx, input.code)).runner;
    const blocked = (await blocksBy(ctx.db, ctx.visitor.person)).map((row) => row.blocked);
    return humans(room).flatMap(({ name, people }) => (people.some((person) => blocked.includes(person)) ? name : []));
  }),

  block: aboutPlayer.mutation(({ ctx }) => block(ctx, ctx.person, ctx.player)),

  blockAccount: accountProcedure.input(z.object({ id: accountIdSchema })).mutation(async ({ ctx, input }) => {
    const name = publicName(await shownUser(ctx.db, input.id));
    await block(ctx, ctx.visitor.person, { people: [input.id], name });
  }),

  unblock: procedure.input(z.object({ id: z.string().regex(/^[\w-]{32}$/) })).mutation(async ({ ctx, input }) => {
    await ctx.db.delete(blocks).where(and(eq(blocks.person, ctx.visitor.person), eq(blocks.id, input.id)));
  }),

  blocked: procedure.query(async ({ ctx }) => {
    const rows = await blocksBy(ctx.db, ctx.visitor.person);
    return [...new Map(rows.map(({ id, name }) => [id, { id, name }])).values()];
  }),
});
