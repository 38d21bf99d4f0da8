import { and, desc, eq, or } from 'drizzle-orm';
import { z } from 'zod';
import { accountProcedure, procedure, router } from '../trpc.ts';
import { challengeOf, endOfWeek, weekOf } from './challenges.ts';
import { challengeProgress, coinLedger, playedMatches } from './schema.ts';

const MATCHES_SHOWN = 50;

export const progressRouter = router({
  challenge: procedure.query(async ({ ctx: { db, clock, visitor } }) => {
    const week = weekOf(clock.now());
    const { title, goal } = challengeOf(week);
    const mine = and(eq(challengeProgress.userId, visitor.account ?? ''), eq(challengeProgress.week, week));
    const [row] = await db.select().from(challengeProgress).where(mine);
    return { title, goal, progress: Math.min(goal, row?.progress ?? 0), endsAt: endOfWeek(week) };
  }),

  /** What the end of one hand paid. */
  earned: accountProcedure.input(z.object({ hand: z.string().regex(/^[\w.]{1,60}$/) })).query(({ ctx, input }) =>
    ctx.db
      .select({ reason: coinLedger.reason, amount: coinLedger.amount })
      .from(coinLedger)
      .where(and(eq(coinLedger.userId, ctx.account), eq(coinLedger.hand, input.hand))),
  ),

  /** Finished matches only, so nothing of a live hand can be had here. */
  history: procedure.query(async ({ ctx: { db, visitor } }) => {
    const { match, seat, at, won, names, record, guest, userId } = playedMatches;
    const rows = await db
      .select({ match, seat, at, won, names, record })
      .from(playedMatches)
      .where(or(eq(guest, visitor.guest), eq(userId, visitor.account ?? '')))
      .orderBy(desc(at))
      .limit(MATCHES_SHOWN);
    return rows.map((row) => ({ ...row, at: row.at.getTime() }));
  }),
});
