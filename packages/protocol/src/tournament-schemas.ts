import {
  type Arrangement,
  type DirectorChange,
  type FormatChoice,
  hasContact,
  isDay,
  isTimeZone,
  MEASURES,
  TOURNAMENT_LIMITS,
} from '@42/tournament';
import { z } from 'zod';
import { marksToWinSchema, ruleChoiceSchema, wordSchema } from './game-schemas.ts';
import { LIMITS } from './limits.ts';
import { lineOfText } from './text.ts';

const between = (what: string, least: number, most: number) => {
  const error = `${what} must be a whole number from ${least} to ${most}.`;
  return z.int(error).min(least, error).max(most, error);
};

export const entrantIdSchema = z.string().max(20);
export const tournamentNameSchema = lineOfText("A tournament's name", LIMITS.title);

export const entrantNameSchema = (what: string, most: number) =>
  lineOfText(what, most).refine((name) => !hasContact(name), {
    error: `${what} cannot have an e-mail address or a phone number in it, since anyone with the link can read it.`,
    when: ({ issues }) => issues.length === 0,
  });

const teamNameSchema = entrantNameSchema("A team's name", LIMITS.title);
const fullNameSchema = entrantNameSchema("A player's name", LIMITS.fullName);

const NO_SUCH_DAY = 'A day must be one that the calendar has, from 2000 to 2099, written like 2027-03-02.';
export const daySchema = z.string(NO_SUCH_DAY).trim().refine(isDay, NO_SUCH_DAY).meta({ format: 'date' });

const NO_SUCH_ZONE = 'A time zone must have a name like America/Chicago.';
export const timeZoneSchema = z.string(NO_SUCH_ZONE).trim().max(64, NO_SUCH_ZONE).refine(isTimeZone, NO_SUCH_ZONE);

const mark = between("Each team's marks", 0, 99);
export const marksSchema = z.tuple([mark, mark], "A score is two numbers: each team's marks.");

const rounds = between('The number of rounds', 1, TOURNAMENT_LIMITS.rounds);

export const formatSchema = z.object({
  venue: wordSchema(['hall', 'online']),
  qualifying: z
    .object({
      rounds,
      groupSize: between("A group's size", 2, TOURNAMENT_LIMITS.teams).optional(),
    })
    .nullish(),
  bracket: z
    .object({
      size: between("The bracket's size", 2, TOURNAMENT_LIMITS.teams).optional(),
      lives: z.literal([1, 2], 'A bracket gives 1 life or 2.'),
      consolation: z.boolean().optional(),
    })
    .nullish(),
  duplicate: z.object({ deals: between('The number of deals', 1, TOURNAMENT_LIMITS.deals) }).nullish(),
  league: z
    .object({
      rounds,
      firstDay: daySchema.optional(),
      everyDays: between('The number of days between rounds', 1, 92).optional(),
      timeZone: timeZoneSchema.optional(),
    })
    .nullish(),
  mixer: z.object({ rounds, botsFill: z.boolean().optional() }).nullish(),
  bestOf: z.literal([1, 3], 'A match is the best of 1 game or 3.').optional(),
  marksToWin: marksToWinSchema.optional(),
  capsMarks: z.boolean().optional(),
  minutes: between('The time limit, in minutes,', 1, 240).nullish(),
  ranking: z.array(z.enum(MEASURES)).min(1).max(MEASURES.length).readonly().optional(),
  bye: marksSchema.readonly().optional(),
  forfeit: marksSchema.readonly().optional(),
  rules: ruleChoiceSchema.omit({ marksToWin: true, scoring: true }).optional(),
  turnSeconds: between('The turn clock, in seconds,', 10, 300).optional(),
  waitMinutes: between('The wait for a no-show, in minutes,', 1, 7 * 24 * 60).optional(),
  noShow: wordSchema(['forfeit', 'bot']).optional(),
}) satisfies z.ZodType<FormatChoice>;

const LINEUP = 'A team is two players, and a player who wants a partner is one.';

export const entrySchema = z.object({
  name: teamNameSchema.optional(),
  players: z.array(fullNameSchema, LINEUP).min(1, LINEUP).max(2, LINEUP),
});

const place = entrantIdSchema.nullable();

const seenMatchSchema = z.object({
  match: entrantIdSchema,
  teams: z.tuple([place, place], "A match's teams are two ids.").readonly().optional(),
});

export const scoreSchema = seenMatchSchema.extend({
  game: between('The game', 1, 3).optional(),
  marks: marksSchema.readonly(),
});

const match = entrantIdSchema;
const team = entrantIdSchema;
const teams = z.array(team).max(TOURNAMENT_LIMITS.teams).readonly();

export const tieSchema = z.object({ teams, winners: teams.optional() });

/** How to reach a player. An empty one takes the old one away. */
export const contactSchema = z.union([z.string().trim().length(0), lineOfText('Contact details', LIMITS.contact)], {
  error: `Contact details are one line of text, of at most ${LIMITS.contact} characters.`,
});

export const substitutionSchema = seenMatchSchema.extend({
  team,
  place: z.literal([0, 1], "A substitute takes the place of a team's player 0 or player 1."),
  name: fullNameSchema.nullable(),
});

export const arrangementSchema = z.discriminatedUnion('type', [
  substitutionSchema.extend({ type: z.literal('name-substitute') }),
  seenMatchSchema.extend({ type: z.literal('play-online') }),
]) satisfies z.ZodType<Arrangement>;

export const directorChangeSchema = z.discriminatedUnion('type', [
  ...arrangementSchema.options,
  z.object({ type: z.literal(['draw-partners', 'advance', 'start-clock', 'call-time']) }),
  z.object({ type: z.literal('enter'), entries: z.array(entrySchema).max(2 * TOURNAMENT_LIMITS.teams) }),
  z.object({ type: z.literal('strike-out'), id: entrantIdSchema }),
  z.object({ type: z.literal('rename-team'), team, name: teamNameSchema }),
  z.object({ type: z.literal('set-gone'), team, isGone: z.boolean() }),
  z.object({ type: z.literal(['rename-player', 'substitute']), player: entrantIdSchema, name: fullNameSchema }),
  z.object({ type: z.literal('set-format'), name: tournamentNameSchema, format: formatSchema }),
  scoreSchema.extend({ type: z.literal('score') }),
  seenMatchSchema.extend({ type: z.literal('clear-score') }),
  seenMatchSchema.extend({ type: z.literal('forfeit'), team }),
  seenMatchSchema.extend({ type: z.literal('move-match'), day: daySchema }),
  z.object({ type: z.literal('move-round'), round: between('A round', 1, TOURNAMENT_LIMITS.rounds), day: daySchema }),
  seenMatchSchema.extend({ type: z.literal(['fill-seats', 'call-off']) }),
  tieSchema.extend({ type: z.literal('settle-tie') }),
  z.object({ type: z.literal('set-table'), match, table: between("A table's number", 1, 999) }),
]) satisfies z.ZodType<DirectorChange>;
