// Ties for the last place in the bracket, which only the lot would otherwise decide.
import { matchesInPlay, matchesOf, nextDraw } from './matches.ts';
import { type Rank, ranksOf, sortedBy } from './ranking.ts';
import { TournamentRefusal } from './refusal.ts';
import { hasTeamsFormat, presentTeams, type Tournament } from './tournament.ts';

export interface Tie {
  /** The tied teams, of whom the first `places` go on as things stand. */
  readonly teams: readonly string[];
  readonly places: number;
  readonly settledBy: 'play-off' | 'lot' | null;
}

/** Teams are rivals within a group, and across groups if they have the same place in theirs. */
const areTied = (one: Rank, other: Rank) =>
  String(one.measures) === String(other.measures) &&
  (one.team.group === other.team.group || one.placeInGroup === other.placeInGroup);

const isSameSet = (one: readonly string[], other: readonly string[]) =>
  String(one.toSorted()) === String(other.toSorted());

/** The ties that stand between the end of qualifying and the drawing of the bracket. */
export function tiesOf(tournament: Tournament): Tie[] {
  if (!hasTeamsFormat(tournament)) return [];
  const { format, rounds, tieBreaks } = tournament;
  const size = format.bracket?.size;
  if (!size || rounds.length === 0 || matchesInPlay(tournament).length > 0 || nextDraw(tournament) !== 'bracket')
    return [];
  const ranks = ranksOf(tournament, presentTeams(tournament), matchesOf(tournament));
  const goingOn = new Set(ranks.slice(0, size));
  const unvisited = new Set(ranks);
  const ties: Tie[] = [];
  for (const first of goingOn) {
    if (!unvisited.delete(first)) continue;
    const tied = new Set([first]);
    for (const member of tied) {
      for (const other of unvisited) if (areTied(member, other) && unvisited.delete(other)) tied.add(other);
    }
    const teams = ranks.filter((rank) => tied.has(rank)).map(({ team }) => team.id);
    const places = [...tied].filter((rank) => goingOn.has(rank)).length;
    const settledBy = tieBreaks.findLast(({ order }) => isSameSet(order, teams))?.by ?? null;
    if (places < teams.length) ties.push({ teams, places, settledBy });
  }
  return ties;
}

/** Settles a tie by a play-off that `winners` won or, if there are none, by drawing lots. Lots are drawn only once. */
export function settleTie(
  tournament: Tournament,
  teams: readonly string[],
  winners: readonly string[] | undefined,
  random: () => number,
): Tournament {
  const tie = tiesOf(tournament).find((each) => isSameSet(each.teams, teams));
  if (!tie) throw new TournamentRefusal('no-such-tie', 'Those teams are not tied for the last place.');
  if (!winners && tie.settledBy) return tournament;
  const order = sortedBy(tie.teams, (team) => [winners ? Number(!winners.includes(team)) : random()]);
  const others = tournament.tieBreaks.filter((each) => !isSameSet(each.order, teams));
  const settled: Tournament = { ...tournament, tieBreaks: [...others, { order, by: winners ? 'play-off' : 'lot' }] };
  const goingOn = tiesOf(settled).flatMap((each) => each.teams.slice(0, each.places));
  if (
    winners &&
    !isSameSet(
      winners,
      goingOn.filter((team) => teams.includes(team)),
    )
  ) {
    const reason = `Choose ${tie.places} of the tied teams, and no more from one group than it has places.`;
    throw new TournamentRefusal('impossible-score', reason);
  }
  return settled;
}
