import { lineupChangesIn, type Tournament, type TournamentMatch, teamById } from '@42/tournament';

/** Such as "Sam in place of Ann". Empty if the match has no substitute. */
export const substitutesInWords = (tournament: Tournament, match: TournamentMatch): string =>
  lineupChangesIn(tournament, match)
    .filter(({ role }) => role === 'substitute')
    .map(({ player, team, place }) => `${player.name} in place of ${teamById(tournament, team)?.players[place]?.name}`)
    .join(', ');
