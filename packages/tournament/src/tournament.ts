// These shapes are stored. A change to one needs a new version of the server's `tournaments` rows.
import type { Format, GamesFormat, MarksPair, TeamsFormat } from './format.ts';
import { TournamentRefusal } from './refusal.ts';

export interface TeamMember {
  readonly id: string;
  readonly name: string;
  /** Earlier spellings, and the players whom this one replaced, so that a list pasted again does not add them anew. */
  readonly formerNames?: readonly string[];
}

export interface TournamentTeam {
  readonly id: string;
  readonly name: string;
  readonly formerNames?: readonly string[];
  /** A team has two players. In a mixer it has one, and so has a player of duplicate whose partner is a bot. */
  readonly players: readonly TeamMember[];
  /**
   * A random number drawn on entry, which orders the draw and breaks ties. A late team's lot comes after all the
   * others.
   */
  readonly lot: number;
  readonly group: number;
  /** Whether the team has gone home or, in a mixer, has yet to come. It is then drawn no more. */
  readonly isGone: boolean;
}

/**
 * The ids of two sides, or of one team that has a bye or sits out. In duplicate, a team with no opponent plays against
 * bots. A side is a team, or in a mixer a partnership, as `sides.ts` describes.
 */
export type Pairing = readonly [string, string | null];

/** Who entered a score. Helpers are numbered from 1, and an online table enters its own result. */
export type Scorer =
  | { readonly role: 'player'; readonly name: string }
  | { readonly role: 'helper'; readonly number: number }
  | { readonly role: 'director' | 'table' };

/** A score that one team has entered and the other has yet to confirm. */
export interface Claim {
  readonly team: string;
  readonly by: Scorer;
  readonly marks: MarksPair;
  /** In a best of three, the games after this one that the team has entered too. They are confirmed in turn. */
  readonly later?: readonly MarksPair[];
}

export const gamesClaimed = ({ marks, later = [] }: Claim): MarksPair[] => [marks, ...later];

/** All that has happened in a match since its teams were known. */
export interface Sitting {
  readonly teams: Pairing;
  readonly table: number;
  readonly games: readonly MarksPair[];
  readonly claims: readonly Claim[];
  /** For each game, who entered it and who confirmed it. Release 2 did not record this. */
  readonly enteredBy?: readonly (readonly Scorer[])[];
  /** When a bracket's match got its table. */
  readonly startedAt?: number;
  readonly isForfeit?: true;
  /** Both teams have gone home, or a mixer's table was called off, so neither side wins. */
  readonly isAbandoned?: true;
  /** Set if the match ended because a team went home. It holds what had been played, in case they come back. */
  readonly beforeWalkover?: Pick<Sitting, 'games' | 'enteredBy'>;
  readonly isCorrected?: true;
  /** Time was called on this match, so a game may end before either team has the marks to win. */
  readonly isCut?: true;
  /**
   * Duplicate counts deals here instead of keeping `games`. The count shows a table's progress while its scores are
   * hidden.
   */
  readonly dealsPlayed?: number;
  /** In a league, the day to which the director has moved this match. */
  readonly day?: string;
  /** In a league, its players have chosen to play this match online. */
  readonly isOnline?: true;
  /** Online, the room in which the match's next game is played, and when that room opened. */
  readonly room: { readonly code: string; readonly since: number } | null;
}

/** The games that somebody entered. A walkover's score was entered by nobody. */
export const gamesEntered = (sitting: Sitting): readonly MarksPair[] => (sitting.beforeWalkover ?? sitting).games;

/** Whether anybody has entered a score for the match, even one that is not confirmed yet. */
export const hasScore = ({ sitting }: { readonly sitting: Sitting | null }): boolean =>
  !!sitting && gamesEntered(sitting).length + sitting.claims.length > 0;

export type Sittings = Readonly<Record<string, Sitting>>;

/** Somebody who has one of a team's two places in one match, instead of the player who is on the team now. */
export interface LineupChange {
  readonly match: string;
  readonly team: string;
  /** The index of the place among the team's players. */
  readonly place: number;
  readonly player: TeamMember;
  /** A substitute was named for this match. A former player played it, and has been replaced since. */
  readonly role: 'substitute' | 'former';
}

/** How a tie for the last place in the bracket was settled. */
export interface TieBreak {
  /** The tied teams, the winners first. */
  readonly order: readonly string[];
  readonly by: 'play-off' | 'lot';
}

/** One table's score for one deal of duplicate. */
export interface DealScore {
  /** The id of a match, or of a table of bots. */
  readonly table: string;
  readonly deal: number;
  readonly marks: MarksPair;
}

/**
 * The stored facts of a tournament: what was drawn and what was entered. Brackets and standings are derived from them,
 * so a correction updates them all.
 */
export interface Tournament<Kind extends Format = Format> {
  readonly name: string;
  readonly format: Kind;
  /** How many ids have been handed out. */
  readonly ids: number;
  readonly teams: readonly TournamentTeam[];
  /** Players who have no partner yet. */
  readonly singles: readonly TeamMember[];
  /** The qualifying rounds that have been drawn. */
  readonly rounds: readonly (readonly Pairing[])[];
  /** In a league, the day of each round. */
  readonly days: readonly string[];
  readonly lineupChanges: readonly LineupChange[];
  /** The teams that were still there when the brackets were drawn. */
  readonly entrants: readonly string[] | null;
  /** The entrants in order of seed, once the director has chosen to keep the bracket through a correction. */
  readonly keptSeeds: readonly string[] | null;
  readonly tieBreaks: readonly TieBreak[];
  /** The sittings of the latest round and of the brackets, and in a league of every round, by match id. */
  readonly sittings: Sittings;
  /** Those of each earlier round. They are kept apart so that a score costs no more late in a long tournament. */
  readonly pastSittings: readonly Sittings[];
  readonly dealScores: readonly DealScore[];
  readonly clock: { readonly startedAt: number; readonly isCalled: boolean } | null;
}

/** The time and the chance that a change may use. */
export interface Moment {
  readonly now: number;
  readonly random: () => number;
}

export const newTournament = (name: string, format: Format): Tournament => ({
  name,
  format,
  ids: 0,
  teams: [],
  singles: [],
  rounds: [],
  days: [],
  lineupChanges: [],
  entrants: null,
  keptSeeds: null,
  tieBreaks: [],
  sittings: {},
  pastSittings: [],
  dealScores: [],
  clock: null,
});

/** The format of a tournament that is played in games. What needs one is refused in duplicate. */
export function gamesFormatOf({ format }: Tournament): GamesFormat {
  if (format.kind !== 'duplicate') return format;
  throw new TournamentRefusal('match-not-open', 'In duplicate, scores come only from the tables.');
}

export const hasTeamsFormat = (tournament: Tournament): tournament is Tournament<TeamsFormat> =>
  'bracket' in tournament.format;

export const hasStarted = ({ rounds, entrants }: Tournament): boolean => rounds.length > 0 || entrants !== null;

export const presentTeams = ({ teams }: Tournament): TournamentTeam[] => teams.filter(({ isGone }) => !isGone);

/** The ids of the teams that have not gone home, in order of lot. */
export const presentByLot = (tournament: Tournament): string[] =>
  presentTeams(tournament)
    .sort((one, other) => one.lot - other.lot)
    .map(({ id }) => id);

export const teamById = ({ teams }: Tournament, id: string | null | undefined): TournamentTeam | undefined =>
  teams.find((team) => team.id === id);

export const teamOfPlayer = ({ teams }: Tournament, id: string | null | undefined): TournamentTeam | undefined =>
  teams.find(({ players }) => players.some((player) => player.id === id));

export const enteredPlayers = ({ teams, singles }: Pick<Tournament, 'teams' | 'singles'>): TeamMember[] => [
  ...teams.flatMap(({ players }) => players),
  ...singles,
];

/** Each substitute once, however many matches they are named for. */
export function substitutesOf({ lineupChanges }: Tournament): TeamMember[] {
  const named = lineupChanges.filter(({ role }) => role === 'substitute');
  return [...new Map(named.map(({ player }) => [player.id, player])).values()];
}

/** Everyone whom a device can be: the players who are entered, and the substitutes. */
export const allPlayers = (tournament: Tournament): TeamMember[] => [
  ...enteredPlayers(tournament),
  ...substitutesOf(tournament),
];

/** Adds a round, and puts the sittings of the one before it among the past ones. */
export function withNextRound(tournament: Tournament, pairings: readonly Pairing[]): Tournament {
  const { rounds, sittings, pastSittings } = tournament;
  const past = rounds.length > 0 ? [...pastSittings, sittings] : [];
  return { ...tournament, rounds: [...rounds, pairings], sittings: {}, pastSittings: past };
}

export const sittingById = ({ sittings, pastSittings }: Tournament, match: string): Sitting | undefined =>
  [sittings, ...pastSittings].find((round) => Object.hasOwn(round, match))?.[match];

export function withSitting(tournament: Tournament, match: string, changes: Partial<Sitting>): Tournament {
  const { sittings, pastSittings } = tournament;
  const changed = (round: Sittings) => ({ ...round, [match]: { ...(round[match] as Sitting), ...changes } });
  if (!pastSittings.some((round) => match in round)) return { ...tournament, sittings: changed(sittings) };
  return { ...tournament, pastSittings: pastSittings.map((round) => (match in round ? changed(round) : round)) };
}
