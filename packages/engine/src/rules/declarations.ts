import { type Domino, endsOf, isDouble } from './dominoes.ts';
import type { Rules } from './table-rules.ts';

/** The seven number suits, each at the index of its pips, and then the doubles. */
export const SUITS = ['blanks', 'ones', 'twos', 'threes', 'fours', 'fives', 'sixes', 'doubles'] as const;

export type Suit = (typeof SUITS)[number];
export type Trump = Suit | 'follow_me';
export type Declaration =
  | Trump
  | 'follow_me_doubles_low'
  | 'follow_me_doubles_suit'
  | 'nello'
  | 'nello_doubles_high'
  | 'nello_doubles_low'
  | 'sevens';

/** How a declaration differs from plain follow-me. */
export interface Differences {
  /** The dominoes of this suit belong to it alone. */
  readonly ownSuit?: Suit;
  readonly ownSuitWins?: true;
  readonly doublesLow?: true;
  /** As their own suit, doubles rank from 0-0 down. */
  readonly blanksHigh?: true;
  /** There are no suits: what must be played, and what wins, is the total nearest seven. */
  readonly nearestSeven?: true;
  /** A tie goes to the bidders' side before it goes to the earliest played. */
  readonly tiesToBidders?: true;
  /** The bidder plays without a partner, and must take no trick. */
  readonly nello?: true;
}

const trump = (suit: Suit): Differences => ({ ownSuit: suit, ownSuitWins: true });

export const DIFFERENCES: Readonly<Record<Declaration, Differences>> = {
  blanks: trump('blanks'),
  ones: trump('ones'),
  twos: trump('twos'),
  threes: trump('threes'),
  fours: trump('fours'),
  fives: trump('fives'),
  sixes: trump('sixes'),
  doubles: trump('doubles'),
  follow_me: {},
  follow_me_doubles_low: { doublesLow: true },
  follow_me_doubles_suit: { ownSuit: 'doubles' },
  nello: { nello: true, ownSuit: 'doubles' },
  nello_doubles_high: { nello: true },
  nello_doubles_low: { nello: true, doublesLow: true },
  sevens: { nearestSeven: true },
};

const NELLO_BLANKS_HIGH: Differences = { ...DIFFERENCES.nello, blanksHigh: true };
const SEVENS_TIES_TO_BIDDERS: Differences = { ...DIFFERENCES.sevens, tiesToBidders: true };

/**
 * A declaration's differences under a table's house rules. Equal differences are always the same object, so the result
 * can be a cache key.
 */
export function differencesUnder(declaration: Declaration, rules?: Partial<Rules>): Differences {
  if (declaration === 'nello' && rules?.nelloDoubleOrder === 'blanks-high') return NELLO_BLANKS_HIGH;
  if (declaration === 'sevens' && rules?.sevensTies === 'bidders') return SEVENS_TIES_TO_BIDDERS;
  return DIFFERENCES[declaration];
}

export const DECLARATIONS = Object.freeze(Object.keys(DIFFERENCES) as Declaration[]);

export const isDeclaration = (value: unknown): value is Declaration => DECLARATIONS.includes(value as Declaration);

/** Whether it is a kind of nello, or sevens. In those only the tricks matter, and not the points. */
export function isVariant(declaration: Declaration): boolean {
  const { nello, nearestSeven } = DIFFERENCES[declaration];
  return !!(nello || nearestSeven);
}

/** The suits that a domino follows. It leads the first of them. */
export function suitsOf(domino: Domino, declaration: Declaration): Suit[] {
  const { ownSuit, nearestSeven } = DIFFERENCES[declaration];
  if (nearestSeven) return [];
  const [high, low] = endsOf(domino);
  const numbers = high === low ? [SUITS[high]!] : [SUITS[high]!, SUITS[low]!];
  if (ownSuit && (ownSuit === 'doubles' ? isDouble(domino) : numbers.includes(ownSuit))) return [ownSuit];
  return numbers;
}

export function isTrump(domino: Domino, declaration: Declaration): boolean {
  const { ownSuit, ownSuitWins = false } = DIFFERENCES[declaration];
  return ownSuitWins && suitsOf(domino, declaration)[0] === ownSuit;
}
