import { MOST_ENTRIES_AT_ONCE, studyEntrySchema, type WhyUnlisted } from '@42/protocol';
import { z } from 'zod';
import { accountIdSchema } from '../../core/people/public.ts';
import { tell } from '../../core/people/topic.ts';
import { accountProcedure, procedure, router } from '../../core/trpc.ts';
import { ApiError } from '../../platform/api-error.ts';
import { spendOwnAndShared } from '../../platform/limits.ts';
import { contractsOf } from './contracts.ts';
import { boardFor } from './daily/board.ts';
import { enterResult } from './daily/enter.ts';
import { addEntries, checksumFor, logPartAfter } from './log.ts';

/**
 * A page says whose log it holds: an account's, or with null a guest's. So on a shared device, a page that has yet to
 * notice a change of person neither gives one person's log to the next nor is given theirs.
 */
const ownerProcedure = procedure
  .input(z.object({ account: accountIdSchema.nullable() }))
  .use(({ ctx, input, next }) => {
    if (input.account === ctx.visitor.account) return next();
    throw new ApiError('signed-out', 'Somebody has signed in or out in this browser. Reload the page.');
  });

const entriesSchema = z
  .array(z.unknown())
  .max(MOST_ENTRIES_AT_ONCE, `At most ${MOST_ENTRIES_AT_ONCE} entries can be saved at once.`)
  .pipe(z.array(studyEntrySchema));

export const studyRouter = router({
  /** Saving the same entries again changes nothing. It answers with the daily results that are known not to be listed. */
  save: ownerProcedure.input(z.object({ entries: entriesSchema })).mutation(async ({ ctx, input: { entries } }) => {
    const unlisted: { date: string; why: WhyUnlisted }[] = [];
    ctx.rememberGuest();
    // A new visitor is first given a cookie. If this reply were lost, what it had stored would belong to nobody.
    if (!ctx.hasCookie) return { isSaved: false, unlisted };
    await spendOwnAndShared(ctx, 'kilobytes of progress', Math.ceil(JSON.stringify(entries).length / 1024));
    const { person } = ctx.visitor;
    await addEntries(ctx.db, person, entries, ctx.clock.now());
    for (const entry of entries) {
      if (entry.kind !== 'daily' || !entry.record) continue;
      const why = await enterResult(ctx, person, entry.date, entry.record);
      if (why) unlisted.push({ date: entry.date, why });
    }
    if (entries.some(({ kind }) => kind === 'daily')) tell(ctx.bus, [person], 'daily');
    return { isSaved: true, unlisted };
  }),

  /** The log, a part at a time. It is null if the page's `checksum` shows that it has the same already. */
  log: ownerProcedure
    .input(
      z.object({
        checksum: z.number().optional(),
        after: z
          .string()
          .regex(/^[\w ,.-]{1,120}$/)
          .optional(),
      }),
    )
    .query(async ({ ctx: { db, visitor }, input: { checksum, after } }) => {
      const isSame = checksum !== undefined && checksum === (await checksumFor(db, visitor.person));
      return isSame ? null : logPartAfter(db, visitor.person, after);
    }),

  dailyBoard: procedure
    .input(z.object({ date: z.iso.date('A date is written as 2027-03-02.') }))
    .query(({ ctx, input }) => boardFor(ctx.db, ctx.visitor.person, input.date, ctx.clock.now())),

  contracts: accountProcedure.query(({ ctx }) => contractsOf(ctx.db, ctx.account)),
});
