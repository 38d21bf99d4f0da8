import { newPasswordSchema, passwordSchema, usernameSchema } from '@42/protocol';
import { eq } from 'drizzle-orm';
import { z } from 'zod';
import { ApiError } from '../api-error.ts';
import { challengeProgress, coinLedger, playedMatches } from '../progress/schema.ts';
import { bugReports } from '../reports/schema.ts';
import { accountProcedure, procedure, router } from '../trpc.ts';
import { currentUser, profileOf } from './profile.ts';
import { users } from './schema.ts';
import { idByPassword, keyOf, register, rename } from './users.ts';

const localProcedure = procedure.use(async ({ ctx, next }) => {
  if (!ctx.settings.LOCAL_ACCOUNTS) throw new ApiError('local-accounts-off', 'This server has no password accounts.');
  await ctx.limits.spend('sign-ins', ctx.address);
  return next();
});

export const accountRouter = router({
  me: procedure.query(async ({ ctx: { db, visitor, settings } }) => ({
    user: visitor.account ? await currentUser(db, visitor.account) : null,
    signIn: { google: !!settings.GOOGLE_CLIENT_ID, local: settings.LOCAL_ACCOUNTS },
    contact: settings.BUG_REPORT_TO ?? null,
  })),

  register: localProcedure
    .input(z.object({ username: usernameSchema, password: newPasswordSchema }))
    .mutation(async ({ ctx, input }) => {
      const id = await register(ctx.db, input.username, input.password);
      await ctx.signIn(id);
      return currentUser(ctx.db, id);
    }),

  signIn: localProcedure
    .input(z.object({ username: usernameSchema, password: passwordSchema }))
    .mutation(async ({ ctx, input }) => {
      const key = keyOf(input.username);
      await ctx.limits.spend('passwords from one address', `${ctx.address} ${key}`);
      await ctx.limits.spend('passwords', key);
      const id = await idByPassword(ctx.db, input.username, input.password);
      await ctx.signIn(id);
      return currentUser(ctx.db, id);
    }),

  profile: accountProcedure.query(({ ctx }) => profileOf(ctx.db, ctx.account)),

  rename: accountProcedure.input(z.object({ username: usernameSchema })).mutation(async ({ ctx, input }) => {
    await rename(ctx.db, ctx.account, input.username);
    return currentUser(ctx.db, ctx.account);
  }),

  /** Everything that is kept under the account. */
  download: accountProcedure.query(async ({ ctx: { db, account } }) => {
    const { at, email, subject, description } = bugReports;
    return {
      format: 'texas42-account',
      version: 1,
      profile: await profileOf(db, account),
      coins: await db.select().from(coinLedger).where(eq(coinLedger.userId, account)).orderBy(coinLedger.at),
      challenges: await db.select().from(challengeProgress).where(eq(challengeProgress.userId, account)),
      matches: await db.select().from(playedMatches).where(eq(playedMatches.userId, account)).orderBy(playedMatches.at),
      bugReports: await db
        .select({ at, email, subject, description })
        .from(bugReports)
        .where(eq(bugReports.userId, account)),
    };
  }),

  remove: accountProcedure.mutation(async ({ ctx }) => {
    await ctx.db.delete(users).where(eq(users.id, ctx.account));
    await ctx.signOut();
  }),
});
