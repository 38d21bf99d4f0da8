import { and, desc, eq } from 'drizzle-orm';
import { z } from 'zod';
import { publicName } from '../accounts/public.ts';
import { users } from '../accounts/schema.ts';
import { resultIdSchema } from '../results/result.ts';
import { accountProcedure, procedure, router } from '../trpc.ts';
import { ratingChanges, ratings } from './schema.ts';
import { ratingWithPast, shownRating } from './shown.ts';

const ON_THE_BOARD = 15;

export const ratingRouter = router({
  mine: accountProcedure.query(({ ctx }) => ratingWithPast(ctx.db, ctx.account)),

  /** What the end of one match did to the caller's. */
  change: accountProcedure.input(z.object({ match: resultIdSchema })).query(async ({ ctx, input }) => {
    const { result, userId, before, after } = ratingChanges;
    const [change] = await ctx.db
      .select({ before, after, provisional: ratings.provisional })
      .from(ratingChanges)
      .innerJoin(ratings, eq(ratings.userId, userId))
      .where(and(eq(result, input.match), eq(userId, ctx.account)));
    return change ?? null;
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
