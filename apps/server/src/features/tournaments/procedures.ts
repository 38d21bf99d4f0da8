// The two kinds of call about one tournament: those that read it, and those that change it.
import { roomCodeSchema } from '@42/protocol';
import { z } from 'zod';
import { type Context, procedure } from '../../core/trpc.ts';
import { ApiError } from '../../platform/api-error.ts';
import { withClub } from './in-club.ts';
import { syncRooms } from './referee.ts';
import { readTournament } from './rows.ts';
import type { Stored } from './schema.ts';
import { changeContextOf, changeTournament, tournamentTopic } from './store.ts';

const GUESSES = 'wrong tournament codes from this network';

/** A network that guesses at codes is shut out for a while, but not from a tournament that is being followed. */
async function findTournament({ db, feeds, limits, address }: Context, code: string): Promise<Stored> {
  if (!feeds.isFollowed(tournamentTopic(code))) await limits.check(GUESSES, address);
  return readTournament(db, code).catch(async (error) => {
    if (error instanceof ApiError) await limits.spend(GUESSES, address);
    throw error;
  });
}

const byCode = procedure.input(z.object({ code: roomCodeSchema }));

export const reading = byCode.use(async ({ ctx, input, next }) =>
  next({ ctx: { stored: await withClub(ctx, await findTournament(ctx, input.code)), person: ctx.visitor.person } }),
);

/** Each call that changes a tournament answers with its new revision, which the subscription then brings. */
export const changing = byCode.use(async ({ ctx, input: { code }, next }) => {
  const { limits, feeds } = ctx;
  const { person } = ctx.visitor;
  const context = changeContextOf(ctx);
  await limits.spend('changes to tournaments', person);
  if (!feeds.isFollowed(tournamentTopic(code))) await findTournament(ctx, code);

  async function change(how: (stored: Stored) => Stored): Promise<number> {
    const after = await changeTournament(ctx, code, context, how);
    ctx.rememberGuest();
    await syncRooms(ctx, after);
    return after.revision;
  }
  return next({ ctx: { change, person, context } });
});
