import type { Format, GamesFormat, MarksPair } from './format.ts';
import type { Pairing, Sitting, Sittings, Tournament } from './tournament.ts';

export type Stage = 'qualifying' | 'bracket' | 'consolation';

export type Side = 0 | 1;

/** Where a bracket's team comes from. */
export interface Origin {
  readonly match: string;
  readonly takes: 'winner' | 'loser';
}

/** A match as it was drawn, without its result. */
export interface Fixture {
  readonly id: string;
  readonly stage: Stage;
  /** No team has two matches in one round of a stage. */
  readonly round: number;
  /** The ids of its sides. An id is null for a bye, or for a place that is not yet decided. */
  readonly teams: readonly [string | null, string | null];
  readonly isBye: boolean;
  /** In a league, the day on which it is due. */
  readonly day?: string;
  readonly half?: 'winners' | 'losers' | 'final';
  readonly origins?: readonly [Origin | null, Origin | null];
}

export interface TournamentMatch extends Fixture {
  readonly state: 'later' | 'playing' | 'over';
  /** The total marks of all the match's games, once it is over. Only a one-day qualifying bye has any. */
  readonly marks: MarksPair | null;
  /** Null in a match that is over, if both teams have gone home, or if it is a league's bye week. */
  readonly winner: Side | null;
  readonly sitting: Sitting | null;
}

export const qualifyingId = (round: number, index: number): string => `q${round + 1}-${index + 1}`;

export const marksInWords = (games: readonly MarksPair[]): string => games.map((marks) => marks.join('–')).join(', ');

const winnerOf = ([first, second]: MarksPair): Side => (first > second ? 0 : 1);

export const otherSide = (side: Side): Side => (side === 0 ? 1 : 0);

const totalOf = (games: readonly MarksPair[]): MarksPair =>
  games.reduce<MarksPair>((sum, marks) => [sum[0] + marks[0], sum[1] + marks[1]], [0, 0]);

export const mostGamesIn = (format: Format, { stage }: Fixture): number =>
  format.kind === 'league' || (format.kind === 'stages' && stage !== 'qualifying') ? format.bestOf : 1;

/** The side that has won more than half of `mostGames`, or null if neither has yet. */
export function winnerAfter(games: readonly MarksPair[], mostGames: number): Side | null {
  const wins = (side: Side) => games.filter((marks) => winnerOf(marks) === side).length;
  return ([0, 1] as const).find((side) => wins(side) > mostGames / 2) ?? null;
}

/**
 * The fixture's sitting. A sitting that was stored for other teams, before a correction changed the draw, is ignored.
 */
export function sittingFor(sittings: Sittings, { id, teams }: Fixture): Sitting | null {
  const sitting = sittings[id];
  return sitting && sitting.teams[0] === teams[0] && sitting.teams[1] === teams[1] ? sitting : null;
}

/** A bye in a bracket sends its team on. In qualifying it is a win only if the format gives it a score. */
function byeIn(format: GamesFormat, { stage }: Fixture): Pick<TournamentMatch, 'marks' | 'winner'> {
  if (stage !== 'qualifying') return { marks: null, winner: 0 };
  return 'bye' in format ? { marks: format.bye, winner: 0 } : { marks: null, winner: null };
}

function resultOf(sitting: Sitting | null, mostGames: number): Pick<TournamentMatch, 'marks' | 'winner'> {
  const games = sitting?.games ?? [];
  const winner = sitting?.isForfeit ? winnerAfter(games.slice(-1), 1) : winnerAfter(games, mostGames);
  return { marks: winner === null ? null : totalOf(games), winner };
}

export function matchForFixture(format: GamesFormat, sittings: Sittings, fixture: Fixture): TournamentMatch {
  const { id, stage, round, teams, isBye, half, origins } = fixture;
  const sitting = isBye ? null : sittingFor(sittings, fixture);
  const { marks, winner } = isBye ? byeIn(format, fixture) : resultOf(sitting, mostGamesIn(format, fixture));
  const isOver = isBye || winner !== null || sitting?.isAbandoned;
  const state = isOver ? 'over' : teams.includes(null) ? 'later' : 'playing';
  const day = sitting?.day ?? fixture.day;
  // The fields are copied one by one, because an object spread here would take most of the time in a large tournament.
  return { id, stage, round, teams, isBye, day, half, origins, state, marks, winner, sitting };
}

/** A round's matches are worked out again only when its pairings, its sittings or its terms have changed. */
const roundCache = new WeakMap<readonly Pairing[], { sittings: Sittings; terms: string; matches: TournamentMatch[] }>();

/** The matches of the qualifying rounds, round by round. */
export function qualifyingMatches(tournament: Tournament<GamesFormat>): TournamentMatch[] {
  const { format, rounds, days, pastSittings } = tournament;
  const bye = 'bye' in format && format.bye;
  const byRound = rounds.map((pairings, round) => {
    const sittings = pastSittings[round] ?? tournament.sittings;
    const day = days[round];
    const terms = `${bye} ${day}`;
    const known = roundCache.get(pairings);
    if (known?.sittings === sittings && known.terms === terms) return known.matches;
    const matches = pairings.map((teams, index) => {
      const id = qualifyingId(round, index);
      const isBye = !teams[1];
      return matchForFixture(format, sittings, { id, stage: 'qualifying', round: round + 1, teams, isBye, day });
    });
    roundCache.set(pairings, { sittings, terms, matches });
    return matches;
  });
  return ([] as TournamentMatch[]).concat(...byRound);
}
