import { type MixerFormat, TOURNAMENT_LIMITS } from '../format.ts';
import { qualifyingMatches, type TournamentMatch } from '../match.ts';
import type { Movement } from '../movement.ts';
import { type Standing, sortedBy, type TeamTally, talliesOver } from '../ranking.ts';
import { TournamentRefusal } from '../refusal.ts';
import { presentByLot, type Tournament, withNextRound } from '../tournament.ts';
import { drawMixerRound } from './draw.ts';

/** Players have had different numbers of games, so each measure is for a game played. Those with none come last. */
function sortKeysOf({ wins, losses, marksFor, marksAgainst }: TeamTally): number[] {
  const games = wins + losses;
  return games === 0 ? [1, 0, 0] : [-wins / games, -marksFor / games, marksAgainst / games];
}

function mixerStandings({ format, teams }: Tournament<MixerFormat>, matches: readonly TournamentMatch[]): Standing[] {
  const tallyOf = talliesOver(format, matches);
  const lines = teams.map((team) => ({ team: team.id, ...tallyOf(team) }));
  const best = sortedBy(lines, sortKeysOf);
  const scores = best.map((line) => String(sortKeysOf(line)));
  return best.map((line) => ({ place: 1 + scores.indexOf(String(sortKeysOf(line))), isOut: false, ...line }));
}

export const MIXER: Movement<MixerFormat> = {
  entrants: 'players',
  order: 'together',
  // A player who has gone may have finished the game first, and a forfeit would punish their partner.
  leaving: 'match-waits',
  scoring: 'games',
  dealing: 'own',
  capacity: () => TOURNAMENT_LIMITS.teams,
  fixedAtStart: ({ marksToWin }) => ({ 'the length of a game': marksToWin }),
  // Sitting out is not a match, and counts for nothing.
  matches: (tournament) => qualifyingMatches(tournament).filter(({ isBye }) => !isBye),
  hasRoundLeft: ({ rounds, format }) => rounds.length < format.rounds,
  // A latecomer is in the next draw.
  admit: (tournament) => tournament,
  standings: mixerStandings,

  drawRound(tournament) {
    const { rounds, botsFill } = tournament.format;
    const here = presentByLot(tournament);
    if (here.length < (botsFill ? 1 : 4)) {
      const least = botsFill ? 'one player who is' : 'four players who are';
      throw new TournamentRefusal('too-few-teams', `A round takes at least ${least} here.`);
    }
    return withNextRound(tournament, drawMixerRound({ here, earlier: tournament.rounds, rounds, botsFill }));
  },
};
