import { roomView } from '@42/room';
import { and, desc, eq } from 'drizzle-orm';
import { z } from 'zod';
import { users } from '../../core/people/accounts-schema.ts';
import { publicName } from '../../core/people/public.ts';
import { ratingChanges, ratings } from '../../core/ratings/schema.ts';
import { ratingWithPast, shownRating } from '../../core/ratings/shown.ts';
import { resultIdSchema } from '../../core/results/result.ts';
import { results } from '../../core/results/schema.ts';
import { ownTables } from '../../core/rooms/own-tables.ts';
import { unfinishedBotMatchOf } from '../../core/rooms/rated-matches.ts';
import { accountProcedure, procedure, router } from '../../core/trpc.ts';

const ON_THE_BOARD = 15;

/** Few tables are looked at, since each may have to be loaded from its log. */
const TABLES_LOOKED_AT = 10;

export const ratingRouter = router({
  mine: accountProcedure.query(({ ctx }) => ratingWithPast(ctx.db, ctx.account)),

  /** How one match changed the caller's rating, at its end or by a walk-out. */
  change: accountProcedure.input(z.object({ match: resultIdSchema })).query(async ({ ctx, input }) => {
    const { result, userId, before, after } = ratingChanges;
    const [change] = await ctx.db
      .select({ before, after, provisional: ratings.provisional })
      .from(results)
      .innerJoin(ratingChanges, eq(result, results.id))
      .innerJoin(ratings, eq(ratings.userId, userId))
      .where(and(eq(results.match, input.match), eq(userId, ctx.account)));
    return change ?? null;
  }),

  /**
   * The caller's unfinished rated match against bots. Until it is won or lost, their other matches against bots are
   * unrated.
   */
  unfinishedBotMatch: procedure.query(async ({ ctx }) => {
    const code = await unfinishedBotMatchOf(ctx.db, ctx.visitor.person);
    if (!code) return null;
    const room = await ctx.rooms.read(code);
    const table = (await ownTables(ctx.db, ctx.visitor.person)).find(({ roomCode }) => roomCode === code);
    return table ? { ...table, partnerLosesToo: !!roomView(room, ctx.visitor).you?.partnerLosesToo } : null;
  }),

  /** The caller's view of the latest rated match that they would lose by never coming back to it. */
  matchAtStake: procedure.query(async ({ ctx: { db, rooms, visitor } }) => {
    const inPlay = (await ownTables(db, visitor.person)).filter(
      ({ phase }) => !['waiting', 'finished'].includes(phase),
    );
    for (const { roomCode, playerId } of inPlay.slice(0, TABLES_LOOKED_AT)) {
      const view = roomView(await rooms.read(roomCode), { person: visitor.person, playerId });
      if (view.you?.stake === 'open' && view.you.losesByLeaving) return view;
    }
    return null;
  }),

  /** Provisional ratings come after all the sure ones. */
  top: procedure.query(async ({ ctx }) => {
    const rows = await ctx.db
      .select({ row: ratings, username: users.username, name: users.name })
      .from(ratings)
      .innerJoin(users, eq(users.id, ratings.userId))
      .where(eq(users.isActive, true))
      .orderBy(ratings.provisional, desc(ratings.mu))
      .limit(ON_THE_BOARD);
    return rows.map(({ row, ...user }) => ({ id: row.userId, name: publicName(user), ...shownRating(row) }));
  }),
});
