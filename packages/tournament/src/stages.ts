// A one-day tournament: qualifying rounds that are drawn one at a time, perhaps in groups, and then the brackets.
import { type StagesFormat, TOURNAMENT_LIMITS } from './format.ts';
import type { Movement } from './movement.ts';
import { matchesWithBrackets, standingsWithBrackets } from './play-offs.ts';
import { sortedBy } from './ranking.ts';
import { drawRound, mayMeetAgain } from './round-draw.ts';
import { presentTeams, type Tournament, teamById, withNextRound } from './tournament.ts';

/** For each group, the ids of the teams that have not gone home, in order of lot. */
function poolsOf(tournament: Tournament): string[][] {
  const pools: string[][] = [];
  for (const { id, group } of presentTeams(tournament).sort((one, other) => one.lot - other.lot)) {
    pools[group] = [...(pools[group] ?? []), id];
  }
  return pools.filter(Boolean);
}

/**
 * Deals the teams into groups in order of lot, so that the groups differ in size by at most one. No group has only one
 * team.
 */
function inGroups(tournament: Tournament<StagesFormat>): Tournament {
  const { teams, format } = tournament;
  const wanted = Math.ceil(teams.length / (format.qualifying?.groupSize ?? teams.length));
  const groups = Math.min(wanted, Math.floor(teams.length / 2));
  const byLot = sortedBy(teams, ({ lot }) => [lot]);
  return { ...tournament, teams: teams.map((team) => ({ ...team, group: byLot.indexOf(team) % groups })) };
}

export const STAGES: Movement<StagesFormat> = {
  entrants: 'teams',
  order: 'together',
  leaving: 'forfeits',
  scoring: 'games',
  dealing: 'own',
  capacity: ({ qualifying, bracket }) => (!qualifying && bracket?.size) || TOURNAMENT_LIMITS.teams,
  fixedAtStart: ({ qualifying, marksToWin }) => ({
    'the grouping': qualifying && (qualifying.groupSize ?? 'one pool'),
    'the length of a game': marksToWin,
  }),
  matches: matchesWithBrackets,
  standings: standingsWithBrackets,

  /** Qualifying ends early if every team has met all the others in its group. */
  hasRoundLeft(tournament) {
    const { rounds, format } = tournament;
    if (rounds.length >= (format.qualifying?.rounds ?? 0)) return false;
    const hasMoreToPlay = (pool: string[]) => pool.length > rounds.length + 1 || mayMeetAgain(pool, rounds.flat());
    return rounds.length === 0 || poolsOf(tournament).some(hasMoreToPlay);
  },

  drawRound(before) {
    const { rounds } = before;
    const tournament = rounds.length === 0 ? inGroups(before) : before;
    const pairings = poolsOf(tournament).flatMap((pool) => drawRound(pool, rounds.length, rounds.flat()));
    return withNextRound(tournament, pairings);
  },

  /** The team joins the smallest group. If the round is still being played, it meets the team that has that group's bye. */
  admit(tournament, late, matches) {
    const { rounds } = tournament;
    const others = poolsOf({ ...tournament, teams: tournament.teams.filter(({ id }) => id !== late) });
    const [smallest = []] = sortedBy(others, (pool) => [pool.length]);
    const group = teamById(tournament, smallest[0])?.group ?? 0;
    const teams = tournament.teams.map((team) => (team.id === late ? { ...team, group } : team));
    const round = rounds.at(-1) ?? [];
    const isInPlay = matches.some((match) => match.state === 'playing' && match.round === rounds.length);
    const bye = isInPlay && round.find(([one, other]) => !other && smallest.includes(one));
    if (!bye) return { ...tournament, teams };
    return { ...tournament, teams, rounds: rounds.with(-1, round.with(round.indexOf(bye), [bye[0], late])) };
  },
};
