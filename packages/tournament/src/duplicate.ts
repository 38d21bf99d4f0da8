import type { Difficulty } from '@42/room';
import { inPairs } from './bracket.ts';
import { type DuplicateFormat, TOURNAMENT_LIMITS } from './format.ts';
import { type Fixture, otherSide, qualifyingId, type Side, sittingFor, type TournamentMatch } from './match.ts';
import type { Movement } from './movement.ts';
import { blankTally, type Standing, sortedBy, type TeamTally } from './ranking.ts';
import { TournamentRefusal } from './refusal.ts';
import { isDeserted } from './sides.ts';
import { type DealScore, type Pairing, presentByLot, type Tournament, type TournamentTeam } from './tournament.ts';

/**
 * Tables of bots are added until there are four tables. Their levels differ, because otherwise they would all get the
 * same results.
 */
const BOT_TABLES: readonly Difficulty[] = ['challenging', 'medium', 'easy'];

/** The tables of bots in a session of duplicate. Each table's id is the level of its bots. */
export const botTablesOf = ({ format, rounds: [tables] }: Tournament): readonly Difficulty[] =>
  format.kind === 'duplicate' && tables ? BOT_TABLES.slice(0, Math.max(0, BOT_TABLES.length + 1 - tables.length)) : [];

export const dealsPlayedAt = ({ dealScores }: Tournament, table: string): number =>
  dealScores.filter((score) => score.table === table).length;

function duplicateMatches(tournament: Tournament<DuplicateFormat>): TournamentMatch[] {
  const { deals } = tournament.format;
  return (tournament.rounds[0] ?? []).map((teams, index) => {
    const fixture: Fixture = { id: qualifyingId(0, index), stage: 'qualifying', round: 1, teams, isBye: false };
    const sitting = sittingFor(tournament.sittings, fixture);
    const isOver = sitting?.dealsPlayed === deals || isDeserted(tournament, teams);
    return { ...fixture, state: isOver ? 'over' : 'playing', marks: null, winner: null, sitting };
  });
}

/** The number of deals, counted from the first, that every table has finished. These are the closed deals. */
export function dealsClosed(tournament: Tournament): number {
  const { format, rounds } = tournament;
  if (format.kind !== 'duplicate' || !rounds[0]) return 0;
  const inUse = rounds[0].flatMap((teams, index) => (isDeserted(tournament, teams) ? [] : qualifyingId(0, index)));
  const played = [...inUse, ...botTablesOf(tournament)].map((table) => dealsPlayedAt(tournament, table));
  return Math.min(format.deals, ...played);
}

/** The tournament without the scores of any deal that some table has yet to play. */
export function withoutOpenDeals(tournament: Tournament): Tournament {
  const closed = dealsClosed(tournament);
  return { ...tournament, dealScores: tournament.dealScores.filter(({ deal }) => deal < closed) };
}

/**
 * A side's matchpoint score for one deal, from 0 to 1: the share that it beat of the other pairs who held the same
 * hands. A tie counts as half.
 */
export function matchpointShare(own: DealScore, side: Side, all: readonly DealScore[]): number {
  const netOf = ({ marks }: DealScore) => marks[side] - marks[otherSide(side)];
  const others = all.filter(({ deal, table }) => deal === own.deal && table !== own.table);
  const beaten = others.reduce((sum, other) => sum + (1 + Math.sign(netOf(own) - netOf(other))) / 2, 0);
  return others.length > 0 ? beaten / others.length : 0.5;
}

export function placeOfTeam(
  { rounds }: Tournament,
  team: string | undefined,
): { table: string; side: Side } | undefined {
  const index = rounds[0]?.findIndex((teams) => !!team && teams.includes(team)) ?? -1;
  return index < 0 ? undefined : { table: qualifyingId(0, index), side: rounds[0]?.[index]?.[0] === team ? 0 : 1 };
}

/**
 * Each pair's totals over the closed deals. Each deal is a win or a loss, and a deal that a pair did not play earns
 * nothing.
 */
function duplicateTallies(tournament: Tournament): (team: TournamentTeam) => TeamTally & { percent: number } {
  const { dealScores } = withoutOpenDeals(tournament);
  const closed = dealsClosed(tournament);
  return (team) => {
    const { table, side = 0 } = placeOfTeam(tournament, team.id) ?? {};
    const tally = blankTally();
    let shares = 0;
    for (const score of dealScores.filter((each) => each.table === table)) {
      const ours = score.marks[side];
      const theirs = score.marks[otherSide(side)];
      tally[ours > theirs ? 'wins' : 'losses']++;
      tally[ours > theirs ? 'gamesWon' : 'gamesLost']++;
      tally.marksFor += ours;
      tally.marksAgainst += theirs;
      shares += matchpointShare(score, side, dealScores);
    }
    return { ...tally, percent: closed && Math.round((1000 * shares) / closed) / 10 };
  };
}

function duplicateStandings(tournament: Tournament): Standing[] {
  const tallyOf = duplicateTallies(tournament);
  const lines = sortedBy(tournament.teams, ({ lot }) => [lot]).map((team) => ({ team: team.id, ...tallyOf(team) }));
  return sortedBy(lines, ({ percent, marksFor, marksAgainst }) => [-percent, marksAgainst - marksFor]).map(
    (line, _, all) => ({ ...line, place: 1 + all.findIndex(({ percent }) => percent === line.percent), isOut: false }),
  );
}

export const DUPLICATE: Movement<DuplicateFormat> = {
  entrants: 'teams-or-alone',
  order: 'together',
  leaving: 'bots-play',
  scoring: 'deals',
  dealing: 'shared',
  capacity: () => TOURNAMENT_LIMITS.duplicateTeams,
  fixedAtStart: ({ deals }) => ({ 'the number of deals': deals }),
  matches: duplicateMatches,
  hasRoundLeft: ({ rounds }) => rounds.length === 0,
  standings: duplicateStandings,

  /** Seats two pairs at each table. An odd pair plays against bots. */
  drawRound(tournament) {
    const teams = presentByLot(tournament);
    if (teams.length === 0) throw new TournamentRefusal('too-few-teams', 'It takes at least one player to start.');
    const odd = teams.slice(2 * Math.floor(teams.length / 2)).map((team): Pairing => [team, null]);
    return { ...tournament, rounds: [[...inPairs(teams), ...odd]] };
  },

  admit() {
    throw new TournamentRefusal('already-started', 'This session has started, and its tables are set.');
  },
};
