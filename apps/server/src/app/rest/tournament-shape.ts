// A tournament as REST shows it.
import { formatSchema, marksSchema, type WatchedTournament } from '@42/protocol';
import {
  BOT,
  choiceOf,
  matchesOf,
  partnersChange,
  partsOfSide,
  standingsOf,
  statusOf,
  type Tournament,
  type TournamentMatch,
  tiesOf,
} from '@42/tournament';
import { z } from 'zod';

const scorer = z.object({
  role: z.enum(['player', 'director', 'helper', 'table']),
  name: z.string().optional(),
  number: z.int().optional(),
});

const marks = marksSchema.readonly();

export const tournamentSchema = z
  .object({
    code: z.string(),
    name: z.string(),
    status: z.enum(['open', 'playing', 'over']),
    ...formatSchema.shape,
    teams: z.array(
      z.object({ id: z.string(), name: z.string(), players: z.array(z.string()), group: z.int(), gone: z.boolean() }),
    ),
    singles: z.array(z.string()).describe('Players who have no partner yet'),
    matches: z.array(
      z.object({
        id: z.string(),
        stage: z.enum(['qualifying', 'bracket', 'consolation']),
        round: z.int(),
        day: z.iso.date().optional().describe('In a league, the calendar day on which it is due'),
        teams: z
          .tuple([z.string().nullable(), z.string().nullable()])
          .readonly()
          .describe('Null for a bye, or a place not yet decided. In a mixer each id stands for one of `sides`'),
        sides: z
          .array(z.array(z.string().nullable()).length(2))
          .length(2)
          .optional()
          .describe('In a mixer, the two partnerships, in the order of `marks`. A bot is null'),
        marks: marks.nullable().describe('Of all its games, once it is over'),
        games: z.array(marks).readonly(),
        enteredBy: z
          .array(z.array(scorer).readonly())
          .readonly()
          .describe('For each game, who entered and confirmed it'),
        over: z.boolean().describe('A match can be over with no winner, if both teams have gone home'),
        winner: z.string().nullable(),
        table: z.int().nullable(),
        roomCode: z.string().nullable().describe('Online, where its next game is played'),
      }),
    ),
    sittingOut: z.array(z.array(z.string())).optional().describe('In a mixer, for each round, those who sat it out'),
    lineupChanges: z
      .array(
        z.object({
          match: z.string(),
          team: z.string(),
          place: z.int().describe("The index among the team's `players`"),
          name: z.string(),
          role: z.enum(['substitute', 'former']),
        }),
      )
      .describe("Who had a place in a match instead of the team's player: a substitute, or one who was replaced later"),
    ties: z
      .array(
        z.object({
          teams: z.array(z.string()).readonly(),
          places: z.int(),
          settledBy: z.enum(['play-off', 'lot']).nullable(),
        }),
      )
      .describe('For the last place in the bracket, once qualifying is over. The first `places` of `teams` go on'),
    standings: z.array(
      z.object({
        team: z.string(),
        place: z.int(),
        wins: z.int(),
        losses: z.int(),
        gamesWon: z.int(),
        gamesLost: z.int(),
        marksFor: z.int(),
        marksAgainst: z.int(),
        percent: z
          .number()
          .optional()
          .describe('In duplicate, the share of the pairs with the same hands that it beat'),
      }),
    ),
  })
  .meta({ id: 'Tournament' });

type Shown = z.infer<typeof tournamentSchema>;

/** Every answer repeats all the matches, so each is written once. Those of past rounds keep their identity. */
const matchTexts = new WeakMap<TournamentMatch, string>();

const playersOn = (side: string | null) => partsOfSide(side).map((id) => (id === BOT ? null : id));

const sittingOutOf = ({ rounds }: Tournament) =>
  rounds.map((round) => round.flatMap(([id, other]) => (other ? [] : id)));

function matchAsJson(match: TournamentMatch, listsPlayers: boolean): string {
  const known = matchTexts.get(match);
  if (known) return known;
  const { id, stage, round, day, teams, marks, state, winner, sitting } = match;
  const text = JSON.stringify({
    id,
    stage,
    round,
    day,
    teams,
    sides: listsPlayers ? teams.map(playersOn) : undefined,
    marks,
    games: sitting?.games ?? [],
    enteredBy: sitting?.enteredBy ?? [],
    over: state === 'over',
    winner: winner === null ? null : teams[winner],
    table: sitting?.table ?? null,
    roomCode: sitting?.room?.code ?? null,
  } satisfies Shown['matches'][number]);
  matchTexts.set(match, text);
  return text;
}

/** The JSON of `{ tournament }`. */
export function tournamentAsJson({ code, tournament }: WatchedTournament): string {
  const listsPlayers = partnersChange(tournament.format);
  const rest = JSON.stringify({
    code,
    name: tournament.name,
    status: statusOf(tournament),
    ...choiceOf(tournament.format),
    teams: tournament.teams.map(({ id, name, players, group, isGone }) => ({
      id,
      name,
      players: players.map((player) => player.name),
      group: group + 1,
      gone: isGone,
    })),
    singles: tournament.singles.map(({ name }) => name),
    sittingOut: listsPlayers ? sittingOutOf(tournament) : undefined,
    lineupChanges: tournament.lineupChanges.map(({ player, ...change }) => ({ name: player.name, ...change })),
    ties: tiesOf(tournament),
    standings: standingsOf(tournament).map(({ isOut: _, ...standing }) => standing),
  } satisfies Omit<Shown, 'matches'>);
  const matches = matchesOf(tournament).map((match) => matchAsJson(match, listsPlayers));
  return `{"tournament":${rest.slice(0, -1)},"matches":[${matches.join()}]}}`;
}
