import type { TeamsFormat } from './format.ts';
import { type Fixture, matchForFixture, type Origin, otherSide, type Stage, type TournamentMatch } from './match.ts';
import type { Tournament, TournamentTeam } from './tournament.ts';

/**
 * One team's line on the bracket sheet. Whether the line is empty (a bye) is known from the draw, but `team` is null
 * until the earlier matches decide it.
 */
interface BracketLine {
  readonly team: string | null;
  readonly isEmpty: boolean;
  /** The line has its place on the sheet, but nobody will come to it, because both teams of a match went home. */
  readonly isVacant?: boolean;
  /** The round that decides which team is on this line. */
  readonly round: number;
  readonly origin: Origin | null;
}

type Pair<Item> = readonly [Item, Item];

export const inPairs = <Item>(items: readonly Item[]): Pair<Item>[] =>
  items.flatMap((item, index) => (index % 2 ? [[items[index - 1] as Item, item] as const] : []));

/**
 * The standard seeding order from the top of the sheet down, counted from 0. The best seeds meet last, and get the
 * byes.
 */
function sheetOrder(teams: number): number[] {
  let order = [0, 1];
  while (order.length < teams) order = order.flatMap((seed) => [seed, 2 * order.length - 1 - seed]);
  return order;
}

/**
 * Pairs the seeds for the first round. Two teams from one group have already met, so if they are paired, the lower seed
 * swaps with that of the nearest pair in which the swap causes no other rematch.
 */
function firstRound(seeds: readonly TournamentTeam[], hasGroups: boolean): Pair<TournamentTeam | undefined>[] {
  const pairs = inPairs(sheetOrder(seeds.length)).map(([high, low]) => ({
    high: seeds[high],
    low: seeds[low],
    seed: high,
  }));
  for (const pair of pairs) {
    if (!hasGroups || pair.high?.group !== pair.low?.group) continue;
    const [other] = pairs
      .filter(({ high, low }) => low && low.group !== pair.high?.group && high?.group !== pair.low?.group)
      .sort((one, two) => Math.abs(one.seed - pair.seed) - Math.abs(two.seed - pair.seed));
    if (other) [pair.low, other.low] = [other.low, pair.low];
  }
  return pairs.map(({ high, low }) => [high, low]);
}

/** A match that one line leaves vacant is a bye for the other, as soon as that is known. */
function withVacancies(match: TournamentMatch, lines: Pair<BracketLine>): TournamentMatch {
  if (match.isBye || !lines.some(({ isVacant }) => isVacant)) return match;
  const winner = ([0, 1] as const).find((side) => lines[side].team) ?? null;
  const isOver = winner !== null || lines.every(({ isVacant }) => isVacant);
  return { ...match, isBye: true, winner, state: isOver ? 'over' : 'later' };
}

/** A whole bracket, with as many teams filled in as its results decide. */
export function bracketOf(
  tournament: Tournament<TeamsFormat>,
  stage: Stage,
  seeds: readonly TournamentTeam[],
): TournamentMatch[] {
  const { format } = tournament;
  const hasTwoLives = format.bracket?.lives === 2;
  const hasGroups = seeds.some(({ group }) => group > 0);
  const matches: TournamentMatch[] = [];
  let count = 0;
  if (seeds.length < 2) return [];

  function meet(lines: Pair<BracketLine>, half: Fixture['half']): { winner: BracketLine; loser: BracketLine } {
    const [first, second] = lines;
    const id = `${stage[0]}${++count}`;
    const round = 1 + Math.max(first.round, second.round);
    const isBye = first.isEmpty || second.isEmpty;
    const teams = [first.team, second.team] as const;
    const drawn = matchForFixture(format, tournament.sittings, {
      id,
      stage,
      round,
      half,
      teams,
      isBye,
      origins: [first.origin, second.origin],
    });
    const match = withVacancies(drawn, lines);
    // After the first round a bye is not listed as a match. The team simply joins a later round, as on a printed sheet.
    if (!isBye || round === 1) matches.push(match);
    if (isBye) {
      const [full, empty] = first.isEmpty ? [second, first] : lines;
      return { winner: { ...full, round }, loser: { ...empty, round } };
    }
    const lineFor = (takes: Origin['takes']): BracketLine => {
      const side = match.winner === null || takes === 'winner' ? match.winner : otherSide(match.winner);
      const team = side === null ? null : teams[side];
      const isVacant = match.state === 'over' ? !team : match.isBye && takes === 'loser';
      return { team, isEmpty: false, isVacant, round, origin: { match: id, takes } };
    };
    return { winner: lineFor('winner'), loser: lineFor('loser') };
  }

  function playRound(pairs: readonly Pair<BracketLine>[], half: Fixture['half']) {
    const ends = pairs.map((pair) => meet(pair, half));
    return { winners: ends.map(({ winner }) => winner), losers: ends.map(({ loser }) => loser) };
  }

  const lineOf = (team?: TournamentTeam): BracketLine => ({
    team: team?.id ?? null,
    isEmpty: !team,
    round: 0,
    origin: null,
  });
  const halfFor = (pairs: number) => (pairs === 1 && !hasTwoLives ? 'final' : 'winners');
  const opening = firstRound(seeds, hasGroups).map(([high, low]) => [lineOf(high), lineOf(low)] as const);
  let { winners, losers } = playRound(opening, halfFor(opening.length));
  for (let isCrossed = true; winners.length > 1; isCrossed = !isCrossed) {
    const next = playRound(inPairs(winners), halfFor(winners.length / 2));
    winners = next.winners;
    if (!hasTwoLives) continue;
    // Teams drop into the losers' bracket in reverse order in every other round, which delays rematches.
    const dropped = isCrossed ? next.losers.toReversed() : next.losers;
    const survivors = playRound(inPairs(losers), 'losers').winners;
    losers = playRound(
      inPairs(dropped.flatMap((line, index) => [line, survivors[index] as BracketLine])),
      'losers',
    ).winners;
  }
  const [last] = hasTwoLives ? inPairs([...winners, ...losers]) : [];
  const final = last && meet(last, 'final');
  if (final?.loser.team && matches.at(-1)?.winner === 1) meet([final.loser, final.winner], 'final');
  return matches.sort((one, other) => one.round - other.round);
}
