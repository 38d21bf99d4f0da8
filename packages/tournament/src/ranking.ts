import type { GamesFormat, Measure, TeamsFormat } from './format.ts';
import { otherSide, type Side, type TournamentMatch } from './match.ts';
import { teamsOnSide } from './sides.ts';
import type { Tournament, TournamentTeam } from './tournament.ts';

export interface TeamTally {
  /** Wins and losses count matches. */
  wins: number;
  losses: number;
  gamesWon: number;
  gamesLost: number;
  marksFor: number;
  marksAgainst: number;
}

export interface Standing extends TeamTally {
  readonly team: string;
  /** In duplicate and in a mixer, those with the same score share a place. */
  readonly place: number;
  /** Whether the team has been eliminated, or did not qualify for a bracket. */
  readonly isOut: boolean;
  /** In duplicate, the percentage that this pair beat of the pairs who held the same hands. */
  readonly percent?: number;
}

export const blankTally = (): TeamTally => ({
  wins: 0,
  losses: 0,
  gamesWon: 0,
  gamesLost: 0,
  marksFor: 0,
  marksAgainst: 0,
});

/**
 * Returns a lookup of totals, over those of `matches` that have marks. A side's result counts for each of the ids that
 * `creditedOn` gives, which are usually its teams'.
 */
export function talliesOver(
  { capsMarks, marksToWin }: GamesFormat,
  matches: readonly TournamentMatch[],
  creditedOn = (match: TournamentMatch, side: Side): readonly string[] => teamsOnSide(match.teams[side]),
): (credited: { readonly id: string }) => TeamTally {
  const most = capsMarks ? marksToWin : Number.POSITIVE_INFINITY;
  const tallies = new Map<string, TeamTally>();

  function count(match: TournamentMatch, side: Side): void {
    const { marks, winner, sitting } = match;
    if (!marks) return;
    for (const id of creditedOn(match, side)) {
      const tally = tallies.get(id) ?? blankTally();
      tallies.set(id, tally);
      if (side === winner) tally.wins++;
      else tally.losses++;
      for (const game of sitting?.games ?? [marks]) {
        const ours = game[side];
        const theirs = game[otherSide(side)];
        if (ours > theirs) tally.gamesWon++;
        else tally.gamesLost++;
        tally.marksFor += Math.min(ours, most);
        tally.marksAgainst += Math.min(theirs, most);
      }
    }
  }

  for (const match of matches) {
    count(match, 0);
    count(match, 1);
  }
  return ({ id }) => tallies.get(id) ?? blankTally();
}

/** Each measure as a sort key, where a lower key ranks higher. */
const SORT_KEYS: Readonly<Record<Measure, (tally: TeamTally) => number>> = {
  wins: ({ wins }) => -wins,
  gamesWon: ({ gamesWon }) => -gamesWon,
  marksFor: ({ marksFor }) => -marksFor,
  marksAgainst: ({ marksAgainst }) => marksAgainst,
  margin: ({ marksFor, marksAgainst }) => marksAgainst - marksFor,
};

/** Sorts items by their keys, which are compared number by number. Items with equal keys keep their order. */
export function sortedBy<Item>(items: readonly Item[], keyOf: (item: Item) => readonly number[]): Item[] {
  const keyed = items.map((item) => ({ item, key: keyOf(item) }));
  keyed.sort((one, other) => one.key.reduce((gap, part, index) => gap || part - (other.key[index] ?? 0), 0));
  return keyed.map(({ item }) => item);
}

export interface Rank {
  readonly team: TournamentTeam;
  /** The format's measures, as sort keys. */
  readonly measures: readonly number[];
  readonly placeInGroup: number;
}

/** Ranks teams by their qualifying matches, best first. Every group's winner comes before any group's runner-up. */
export function ranksOf(
  tournament: Tournament<TeamsFormat>,
  teams: readonly TournamentTeam[],
  matches: readonly TournamentMatch[],
): Rank[] {
  const { ranking } = tournament.format;
  const tallyOf = talliesOver(
    tournament.format,
    matches.filter(({ stage }) => stage === 'qualifying'),
  );
  const tieOrder = new Map(tournament.tieBreaks.flatMap(({ order }) => order.map((team, index) => [team, index])));
  const measured = teams.map((team) => ({
    team,
    measures: ranking.map((measure) => SORT_KEYS[measure](tallyOf(team))),
  }));
  const counted = new Map<number, number>();
  const ranks = sortedBy(measured, ({ team, measures }) => [...measures, tieOrder.get(team.id) ?? 0, team.lot]).map(
    (line) => {
      const placeInGroup = (counted.get(line.team.group) ?? 0) + 1;
      counted.set(line.team.group, placeInGroup);
      return { ...line, placeInGroup };
    },
  );
  return sortedBy(ranks, ({ placeInGroup }) => [placeInGroup]);
}

export const ranked = (...given: Parameters<typeof ranksOf>): TournamentTeam[] =>
  ranksOf(...given).map(({ team }) => team);
