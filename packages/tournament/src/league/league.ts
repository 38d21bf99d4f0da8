import { addDays, dayAt } from '../days.ts';
import { type LeagueFormat, TOURNAMENT_LIMITS } from '../format.ts';
import type { Movement } from '../movement.ts';
import { matchesWithBrackets, standingsWithBrackets } from '../play-offs.ts';
import { drawRound } from '../round-draw.ts';
import { type Pairing, presentByLot } from '../tournament.ts';
import { withLateTeam } from './late-team.ts';

/** A round robin, which starts over if there are more rounds than it takes for every team to meet every other. */
function scheduleOf(teams: readonly string[], rounds: number): Pairing[][] {
  const roundsInRobin = teams.length % 2 ? teams.length : teams.length - 1;
  // While no team joins or leaves, the circle method needs no history to keep teams from meeting twice.
  return Array.from({ length: rounds }, (_, round) => drawRound(teams, round % roundsInRobin, []));
}

export const LEAGUE: Movement<LeagueFormat> = {
  entrants: 'teams',
  order: 'any',
  leaving: 'forfeits',
  scoring: 'games',
  dealing: 'own',
  capacity: () => TOURNAMENT_LIMITS.leagueTeams,
  fixedAtStart: ({ rounds, firstDay, everyDays, bestOf, marksToWin }) => ({
    'the number of rounds': rounds,
    'the first day': firstDay,
    'the number of days between rounds': everyDays,
    'the length of a match': bestOf,
    'the length of a game': marksToWin,
  }),
  matches: matchesWithBrackets,
  hasRoundLeft: ({ rounds }) => rounds.length === 0,
  admit: withLateTeam,
  standings: standingsWithBrackets,

  drawRound(tournament, now) {
    const { format } = tournament;
    const firstDay = format.firstDay ?? dayAt(now, format.timeZone);
    const rounds = scheduleOf(presentByLot(tournament), format.rounds);
    return { ...tournament, rounds, days: rounds.map((_, round) => addDays(firstDay, round * format.everyDays)) };
  },
};
