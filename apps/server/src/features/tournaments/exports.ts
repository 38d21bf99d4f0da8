// The standings and the results, as CSV.
import { marksInWords, matchesOf, standingsOf, type Tournament, type TournamentMatch, teamById } from '@42/tournament';
import { sheetOf } from '../../platform/csv.ts';

export function standingsSheet(tournament: Tournament): string {
  const fields = ['Place', 'Team', 'Player 1', 'Player 2', 'Wins', 'Losses', 'Marks for', 'Marks against'];
  const data = standingsOf(tournament).map(({ team, place, wins, losses, marksFor, marksAgainst, percent }) => {
    const { name, players: [first, second] = [] } = teamById(tournament, team) ?? {};
    return [place, name, first?.name, second?.name, wins, losses, marksFor, marksAgainst, percent];
  });
  return sheetOf(tournament.format.kind === 'duplicate' ? [...fields, 'Percent'] : fields, data);
}

function noteOn({ isBye, state, sitting }: TournamentMatch): string {
  if (isBye) return 'Bye';
  if (state !== 'over') return 'Not finished';
  if (sitting?.isAbandoned) return 'Both teams went home';
  if (sitting?.isForfeit) return 'Forfeit';
  return sitting && sitting.games.length > 1 ? `Games: ${marksInWords(sitting.games)}` : '';
}

/** A row for each match whose teams are known. In duplicate, a row for each deal at each table. */
export function resultsSheet(tournament: Tournament): string {
  const names = new Map<string | null, string>(tournament.teams.map(({ id, name }) => [id, name]));
  const sides = ['Table', 'Team 1', 'Team 2', 'Marks 1', 'Marks 2'];
  if (tournament.format.kind === 'duplicate') {
    const deals = tournament.dealScores.map(({ deal, table, marks }) => {
      const { table: number = `Bots (${table})`, teams = [null, null] } = tournament.sittings[table] ?? {};
      return [deal + 1, number, ...teams.map((id) => names.get(id) ?? 'Bots'), ...marks];
    });
    return sheetOf(
      ['Deal', ...sides],
      deals.toSorted((one, other) => Number(one[0]) - Number(other[0])),
    );
  }
  const drawn = matchesOf(tournament).filter(({ state }) => state !== 'later');
  const data = drawn.map((match) => {
    const { stage, half, round, sitting, teams, marks, winner } = match;
    const part = half && half !== 'winners' ? `${stage}, ${half}` : stage;
    const winners = winner === null ? '' : names.get(teams[winner]);
    return [
      part,
      round,
      sitting?.table,
      ...teams.map((id) => names.get(id)),
      marks?.[0],
      marks?.[1],
      winners,
      noteOn(match),
    ];
  });
  return sheetOf(['Stage', 'Round', ...sides, 'Winner', 'Note'], data);
}
