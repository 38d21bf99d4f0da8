import { directorChangeSchema, entrySchema, formatSchema, scoreSchema, tournamentNameSchema } from '@42/protocol';
import { isSameName } from '@42/room';
import {
  allPlayers,
  type Change,
  type ChangeContext,
  type Format,
  type FormatChoice,
  formatOf,
  hasSchedule,
  hasStarted,
  matchesOf,
  newTournament,
  type SignUp,
  sideOfTeam,
  type TournamentMatch,
  teamIdOfPlayer,
} from '@42/tournament';
import { z } from 'zod';
import { tell } from '../../core/people/topic.ts';
import { type Context, procedure, router } from '../../core/trpc.ts';
import { ApiError } from '../../platform/api-error.ts';
import { transact } from '../../platform/db/after-commit.ts';
import { spendOwnAndShared } from '../../platform/limits.ts';
import { givePlayer, memberClaimedBy } from './claims.ts';
import { adoptionSchema, clubCalls, putInClub } from './club-calls.ts';
import { dealsShownTo } from './duplicate.ts';
import { leagueCalls } from './league-calls.ts';
import { checkIsDirector, isDirector, ownTournaments, scorerFor } from './people.ts';
import { peopleCalls } from './people-calls.ts';
import { changing, reading } from './procedures.ts';
import type { Stored } from './schema.ts';
import { entriesIn } from './sheet.ts';
import { changeContextOf, changeTournament, createTournament, withChange } from './store.ts';
import { openRoomsOf, settingsOf } from './tables.ts';
import { tournamentSource, watchedOf } from './watched.ts';

const MAX_LISTED = 50;

const SOLO_DUPLICATE: FormatChoice = {
  venue: 'online',
  duplicate: { deals: 8 },
  turnSeconds: 300,
  waitMinutes: 7 * 24 * 60,
};

/** What a director has agreed to, on being asked. */
const consentSchema = z.object({
  mayUndo: z.union([z.boolean(), z.string()]).default(false),
  keepBracket: z.boolean().default(false),
});

/** Refuses house rules that no table could play, now rather than when the first table is opened. */
function checkRules(format: Format): void {
  settingsOf(format);
}

type Caller = { readonly person: string; readonly context: ChangeContext };

function directed(
  stored: Stored,
  change: Change,
  { person, context }: Caller,
  consent: z.infer<typeof consentSchema>,
): Stored {
  const { mayUndo, keepBracket } = consent;
  checkIsDirector(stored, person);
  return withChange(stored, change, { ...context, mayUndo, keepBracket, by: scorerFor(stored, person) });
}

/** Whoever signs up is the entry's first player, unless they are a player already. */
function signedUp(stored: Stored, entry: SignUp, person: string, context: ChangeContext): Stored {
  const own = memberClaimedBy(stored, person);
  const [name = '', partner] = entry.players;
  if (own && !partner && isSameName(own.name, name)) return stored;
  const after = withChange(stored, { type: 'sign-up', entry }, context);
  const earlier = new Set(allPlayers(stored.tournament).map(({ id }) => id));
  const first = allPlayers(after.tournament).find(({ id }) => !earlier.has(id));
  return first && !own ? givePlayer(after, person, first.id) : after;
}

/** Whether the match is the player's, and may be played with real dominoes, as a league's always may. */
function isOwnInHall({ tournament }: Stored, player: string, match: string, seen?: TournamentMatch['teams']): boolean {
  const { format } = tournament;
  const teams = seen ?? matchesOf(tournament).findLast(({ id }) => id === match)?.teams;
  const isOwn = !!teams && sideOfTeam({ teams }, teamIdOfPlayer(tournament, player)) !== undefined;
  return isOwn && (format.venue === 'hall' || hasSchedule(format));
}

async function create(
  ctx: Context,
  name: string,
  choice: FormatChoice,
  inClub?: z.infer<typeof adoptionSchema>,
): Promise<string> {
  const format = formatOf(choice);
  const { person } = ctx.visitor;
  checkRules(format);
  await spendOwnAndShared(ctx, 'new tournaments');
  const { code } = await transact(ctx.db, async (db) => {
    const made = await createTournament(db, newTournament(name, format), person, ctx.clock.now());
    if (inClub) await putInClub({ ...ctx, db }, made.code, inClub);
    return made;
  });
  ctx.rememberGuest();
  tell(ctx.bus, [person], 'tournaments');
  return code;
}

export const tournamentRouter = router({
  ...peopleCalls,
  ...clubCalls,
  ...leagueCalls,

  create: procedure
    .input(z.object({ name: tournamentNameSchema, format: formatSchema, inClub: adoptionSchema.optional() }))
    .mutation(async ({ ctx, input }) => ({ code: await create(ctx, input.name, input.format, input.inClub) })),

  /** Makes and starts a session of duplicate for one person and bots, and answers with its first table. */
  startSolo: procedure.input(z.object({ name: entrySchema.shape.players.element })).mutation(async ({ ctx, input }) => {
    const code = await create(ctx, 'Duplicate Against Bots', SOLO_DUPLICATE);
    const context = changeContextOf(ctx);
    const start = (stored: Stored) =>
      withChange(
        signedUp(stored, { players: [input.name] }, ctx.visitor.person, context),
        { type: 'advance' },
        context,
      );
    const { tournament } = await changeTournament(ctx, code, context, start);
    return { room: openRoomsOf(tournament)[0]?.code };
  }),

  mine: procedure.query(({ ctx }) => ownTournaments(ctx.db, ctx.visitor.person).limit(MAX_LISTED)),

  read: reading.query(({ ctx }) => watchedOf(ctx.stored)),

  deals: reading.query(({ ctx }) => dealsShownTo(ctx.stored, ctx.person)),

  follow: reading.subscription(async ({ ctx }) => {
    await spendOwnAndShared(ctx, 'connections');
    return ctx.feeds.follow(tournamentSource({ db: ctx.db, keeper: ctx.keeper }, ctx.stored.code));
  }),

  direct: changing.input(consentSchema.extend({ change: directorChangeSchema })).mutation(({ ctx, input }) =>
    ctx.change((stored) => {
      const after = directed(stored, input.change, ctx, input);
      checkRules(after.tournament.format);
      return after;
    }),
  ),

  importSheet: changing
    .input(consentSchema.extend({ csv: z.string('The sheet is required, as text.') }))
    .mutation(({ ctx, input }) =>
      ctx.change((stored) => {
        checkIsDirector(stored, ctx.person);
        return directed(stored, { type: 'enter', entries: entriesIn(input.csv) }, ctx, input);
      }),
    ),

  /** Anyone may sign up until the start. After it, only the director adds a team. */
  signUp: changing
    .input(consentSchema.extend({ entry: entrySchema, isOwn: z.boolean() }))
    .mutation(async ({ ctx, input }) => {
      const { entry, isOwn, mayUndo } = input;
      if (!isOwn) return ctx.change((stored) => directed(stored, { type: 'sign-up', entry }, ctx, input));
      await spendOwnAndShared(ctx, 'joins');
      return ctx.change((stored) => {
        if (hasStarted(stored.tournament) && !isDirector(stored, ctx.person)) {
          throw new ApiError('not-the-director', 'The tournament has started, so please ask the director to add you.');
        }
        return signedUp(stored, entry, ctx.person, { ...ctx.context, mayUndo });
      });
    }),

  /** A director's score stands at once. A player's score, in a hall, waits for the other team to confirm it. */
  score: changing.input(scoreSchema.extend(consentSchema.shape)).mutation(({ ctx, input }) =>
    ctx.change((stored) => {
      const { match, teams, game, marks } = input;
      const score = { match, teams, game, marks };
      if (isDirector(stored, ctx.person)) return directed(stored, { type: 'score', ...score }, ctx, input);
      const player = memberClaimedBy(stored, ctx.person)?.id;
      if (player && isOwnInHall(stored, player, match, teams)) {
        return withChange(stored, { type: 'claim-score', player, ...score }, ctx.context);
      }
      const reason = "Only the director, or in a hall one of the two teams with its team's code, can enter that score.";
      throw new ApiError('not-the-director', reason);
    }),
  ),
});
