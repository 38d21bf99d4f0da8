// The standings and the results, as CSV.
import {
  type Format,
  hasSchedule,
  isScoredInDeals,
  lineupNamesOf,
  marksInWords,
  matchesOf,
  type Standing,
  sideById,
  standingsOf,
  type Tournament,
  type TournamentMatch,
  type TournamentTeam,
  teamById,
} from '@42/tournament';
import { sheetOf } from '../../platform/csv.ts';

type Line = Standing & { readonly entrant: TournamentTeam | undefined };

type Columns<Row> = Readonly<Record<string, (row: Row) => unknown>>;

const tableOf = <Row>(columns: Columns<Row>, rows: readonly Row[]) =>
  sheetOf(
    Object.keys(columns),
    rows.map((row) => Object.values(columns).map((cellOf) => cellOf(row))),
  );

const TEAM: Columns<Line> = {
  Place: ({ place }) => place,
  Team: ({ entrant }) => entrant?.name,
  'Player 1': ({ entrant }) => entrant?.players[0]?.name,
  'Player 2': ({ entrant }) => entrant?.players[1]?.name,
};
const MATCHES: Columns<Line> = { Wins: ({ wins }) => wins, Losses: ({ losses }) => losses };
const GAMES: Columns<Line> = { 'Games won': ({ gamesWon }) => gamesWon, 'Games lost': ({ gamesLost }) => gamesLost };
const MARKS: Columns<Line> = {
  'Marks for': ({ marksFor }) => marksFor,
  'Marks against': ({ marksAgainst }) => marksAgainst,
};

const STANDINGS: Readonly<Record<Format['kind'], Columns<Line>>> = {
  stages: { ...TEAM, ...MATCHES, ...MARKS },
  duplicate: { ...TEAM, ...MATCHES, ...MARKS, Percent: ({ percent }) => percent },
  league: { ...TEAM, ...MATCHES, ...GAMES, ...MARKS },
  mixer: { Place: ({ place }) => place, Player: ({ entrant }) => entrant?.name, ...MATCHES, ...MARKS },
};

export function standingsSheet(tournament: Tournament): string {
  const lines = standingsOf(tournament).map((line) => ({ entrant: teamById(tournament, line.team), ...line }));
  return tableOf(STANDINGS[tournament.format.kind], lines);
}

function noteOn({ isBye, state, sitting }: TournamentMatch): string {
  if (isBye) return 'Bye';
  if (state !== 'over') return 'Not finished';
  if (sitting?.isAbandoned) return sitting.beforeWalkover ? 'Both teams went home' : 'Called off';
  if (sitting?.isForfeit) return 'Forfeit';
  return sitting && sitting.games.length > 1 ? `Games: ${marksInWords(sitting.games)}` : '';
}

/** A row for each match whose teams are known. In duplicate, a row for each deal at each table. */
export function resultsSheet(tournament: Tournament): string {
  const nameOf = (side: string | null) => sideById(tournament, side)?.name;
  const sides = ['Table', 'Team 1', 'Team 2', 'Marks 1', 'Marks 2'];
  if (isScoredInDeals(tournament.format)) {
    const deals = tournament.dealScores.map(({ deal, table, marks }) => {
      const { table: number = `Bots (${table})`, teams = [null, null] } = tournament.sittings[table] ?? {};
      return [deal + 1, number, ...teams.map((id) => nameOf(id) ?? 'Bots'), ...marks];
    });
    return sheetOf(
      ['Deal', ...sides],
      deals.toSorted((one, other) => Number(one[0]) - Number(other[0])),
    );
  }
  const drawn = matchesOf(tournament).filter(({ state }) => state !== 'later');
  const isScheduled = hasSchedule(tournament.format);
  const playersOn = (match: TournamentMatch, side: 0 | 1) =>
    match.isBye ? '' : lineupNamesOf(tournament, match, side);
  const data = drawn.map((match) => {
    const { stage, half, round, sitting, teams, marks, winner } = match;
    const part = half && half !== 'winners' ? `${stage}, ${half}` : stage;
    const winners = winner === null ? '' : nameOf(teams[winner]);
    return [
      part,
      round,
      sitting?.table,
      ...teams.map(nameOf),
      marks?.[0],
      marks?.[1],
      winners,
      noteOn(match),
      ...(isScheduled ? [match.day, playersOn(match, 0), playersOn(match, 1)] : []),
    ];
  });
  return sheetOf(
    ['Stage', 'Round', ...sides, 'Winner', 'Note', ...(isScheduled ? ['Day', 'Players 1', 'Players 2'] : [])],
    data,
  );
}
