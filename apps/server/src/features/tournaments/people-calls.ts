// The calls that say who is which player, and who directs.
import { entrantIdSchema } from '@42/protocol';
import { z } from 'zod';
import { ApiError } from '../../platform/api-error.ts';
import { spendOwnAndShared } from '../../platform/limits.ts';
import { digestOf, newToken } from '../../platform/tokens.ts';
import {
  answerRequest,
  claimWithCode,
  followPlayer,
  freePlayer,
  givePlayer,
  giveUpPlayer,
  memberClaimedBy,
} from './claims.ts';
import { directorsOf, rosterPlayerOf } from './in-club.ts';
import { checkIsDirector, isDirector } from './people.ts';
import { changing, reading } from './procedures.ts';
import { withSecrets } from './store.ts';
import { allCodes, codeOfPlayer } from './team-codes.ts';

const MAX_HELPER_KEYS = 20;

const aboutPlayer = z.object({ player: entrantIdSchema });

export const peopleCalls = {
  role: reading.query(async ({ ctx }) => {
    const { stored, person } = ctx;
    ctx.rememberGuest();
    const player = memberClaimedBy(stored, person)?.id ?? null;
    const { follows = null, request = null, freed = null } = stored.secrets.visitors[person] ?? {};
    const teamCode = player && codeOfPlayer(stored, player);
    const onRoster = player ? null : await rosterPlayerOf(ctx, stored, person);
    const isOrganiser = !!stored.club?.organisers.includes(person);
    return { isDirector: isDirector(stored, person), isOrganiser, player, teamCode, follows, request, freed, onRoster };
  }),

  teamCodes: reading.query(({ ctx }) => allCodes(checkIsDirector(ctx.stored, ctx.person))),

  followPlayer: changing.input(aboutPlayer.extend({ isAsking: z.boolean() })).mutation(async ({ ctx, input }) => {
    await spendOwnAndShared(ctx, 'joins');
    return ctx.change((stored) => followPlayer(stored, ctx.person, input.player, input.isAsking));
  }),

  /** The caller says which player they are. Only a director, or that member of its club, may do so without the team's code. */
  claim: changing
    .input(aboutPlayer.extend({ teamCode: z.string().max(200).default('') }))
    .mutation(async ({ ctx, input: { code, player, teamCode } }) => {
      await spendOwnAndShared(ctx, 'joins');
      const onRoster = await ctx.keeper.playersOf(ctx.db, code, ctx.person);
      return ctx.change((stored) =>
        (isDirector(stored, ctx.person) || onRoster.includes(player)) && !stored.secrets.people[player]
          ? givePlayer(stored, ctx.person, player)
          : claimWithCode(stored, ctx.person, player, teamCode),
      );
    }),

  giveUp: changing.mutation(({ ctx }) => ctx.change((stored) => giveUpPlayer(stored, ctx.person))),

  answerRequest: changing
    .input(z.object({ request: z.int(), isAllowed: z.boolean() }))
    .mutation(({ ctx, input }) =>
      ctx.change((stored) => answerRequest(checkIsDirector(stored, ctx.person), input.request, input.isAllowed)),
    ),

  free: changing
    .input(aboutPlayer)
    .mutation(({ ctx, input }) =>
      ctx.change((stored) => freePlayer(checkIsDirector(stored, ctx.person), input.player)),
    ),

  /** If the last director has deleted their account, any player may carry on in their place. */
  takeOver: changing.mutation(({ ctx }) =>
    ctx.change((stored) => {
      if (isDirector(stored, ctx.person)) return stored;
      if (directorsOf(stored).length === 0 && memberClaimedBy(stored, ctx.person)) {
        return withSecrets(stored, { directors: [ctx.person] });
      }
      throw new ApiError('not-the-director', 'Only a player can take over, and only while there is no director.');
    }),
  ),

  inviteHelper: changing.mutation(async ({ ctx }) => {
    const key = newToken();
    await ctx.change((stored) => {
      const { helperKeys } = checkIsDirector(stored, ctx.person).secrets;
      return withSecrets(stored, { helperKeys: [...helperKeys, digestOf(key)].slice(-MAX_HELPER_KEYS) });
    });
    return { key };
  }),

  help: changing.input(z.object({ key: z.string().trim().max(200) })).mutation(({ ctx, input }) =>
    ctx.change((stored) => {
      const { helperKeys, directors } = stored.secrets;
      if (isDirector(stored, ctx.person)) return stored;
      if (helperKeys.includes(digestOf(input.key)))
        return withSecrets(stored, { directors: [...directors, ctx.person] });
      throw new ApiError('not-the-director', "That helper's link is not good. Ask the director for a new one.");
    }),
  ),

  /**
   * Ends every helper's access, for when a helper's link has gone astray. The tournament's maker stays, or its club's
   * organisers, and so does the caller.
   */
  dismissHelpers: changing.mutation(({ ctx }) =>
    ctx.change((stored) => {
      const { directors } = checkIsDirector(stored, ctx.person).secrets;
      const maker = stored.club ? undefined : directors[0];
      const kept = directors.filter((each) => each === maker || each === ctx.person);
      return withSecrets(stored, { helperKeys: [], directors: kept });
    }),
  ),
};
