import type { Move } from '../../match/state.ts';
import type { Declaration } from '../../rules/declarations.ts';
import type { Budget, RaceStanding } from './race.ts';

/** What the search thinks of one move. */
export interface Appraisal extends RaceStanding {
  readonly move: Move;
  /** For a bid: what it means to declare. */
  readonly plan?: Declaration;
}

export interface Inquiry extends Budget {
  readonly random: () => number;
  /** A move to appraise even if the search would pass it over. */
  readonly including?: Move;
}

export const bestBy = <Item>(items: readonly Item[], score: (item: Item) => number): Item =>
  items.reduce((best, item) => (score(item) > score(best) ? item : best));

export const topBy = <Item>(items: readonly Item[], count: number, score: (item: Item) => number): Item[] =>
  items.toSorted((one, other) => score(other) - score(one)).slice(0, count);

/** Puts the chosen one first. */
export const ledBy = (chosen: Appraisal, all: readonly Appraisal[]): Appraisal[] => [
  chosen,
  ...all.filter((other) => other !== chosen),
];
