// The calls that put a tournament into a club, and take it out again.
import { daySchema, roomCodeSchema } from '@42/protocol';
import { z } from 'zod';
import type { Context } from '../../core/trpc.ts';
import { ApiError } from '../../platform/api-error.ts';
import { transact } from '../../platform/db/after-commit.ts';
import { withClub } from './in-club.ts';
import { changing } from './procedures.ts';
import { readTournament } from './rows.ts';
import { changeContextOf, changeTournament, withSecrets } from './store.ts';

export const adoptionSchema = z.object({ club: roomCodeSchema, day: daySchema.optional() });

/** Its director goes on directing as an organiser, and so only for as long as they are one. */
export const putInClub = (ctx: Context, code: string, adoption: z.infer<typeof adoptionSchema>) =>
  transact(ctx.db, async (db) => {
    const { person } = ctx.visitor;
    const store = { ...ctx, db };
    const stored = await withClub(store, await readTournament(db, code, { isLocked: true }));
    const [director, ...helpers] = stored.secrets.directors;
    if (stored.club?.code === adoption.club) return;
    if (stored.club) throw new ApiError('not-the-director', `That is an event of ${stored.club.name} already.`);
    if (director !== person) {
      throw new ApiError('not-the-director', "Only the tournament's own director can put it in a club.");
    }
    await ctx.keeper.adopt(db, stored, { person, ...adoption }, ctx.clock.now());
    await changeTournament(store, code, changeContextOf(ctx), (kept) => withSecrets(kept, { directors: helpers }));
  });

/** The organiser who takes it out becomes its director. */
const takeOutOfClub = (ctx: Context, code: string) =>
  transact(ctx.db, async (db) => {
    const { person } = ctx.visitor;
    const store = { ...ctx, db };
    const { club, secrets } = await withClub(store, await readTournament(db, code, { isLocked: true }));
    if (!club?.organisers.includes(person)) {
      throw new ApiError('not-an-organiser', "Only one of a club's organisers can take an event out of it.");
    }
    const directors = [...new Set([person, ...secrets.directors])];
    await ctx.keeper.release(db, code);
    await changeTournament(store, code, changeContextOf(ctx), (freed) => withSecrets(freed, { directors }));
  });

export const clubCalls = {
  joinClub: changing.input(adoptionSchema).mutation(({ ctx, input }) => putInClub(ctx, input.code, input)),

  leaveClub: changing.mutation(({ ctx, input }) => takeOutOfClub(ctx, input.code)),
};
