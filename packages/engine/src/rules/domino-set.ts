import { countOf, DOMINOES, type Domino, isDouble } from './dominoes.ts';

/** A domino's place in `DOMINOES`. */
export type DominoIndex = number;

/** A set of dominoes as a bitset, with one bit for each index. */
export type DominoSet = number;

const ZERO = '0'.charCodeAt(0);

/**
 * `DOMINOES` has a row for each high end, and each row is one longer than the last, so a row starts at a triangular
 * number.
 */
export function indexOf(domino: Domino): DominoIndex {
  const high = domino.charCodeAt(0) - ZERO;
  return ((high * (high + 1)) >> 1) + domino.charCodeAt(2) - ZERO;
}

export const isDomino = (value: unknown): value is Domino =>
  typeof value === 'string' && DOMINOES[indexOf(value as Domino)] === value;

export const only = (index: DominoIndex): DominoSet => 1 << index;

export const has = (set: DominoSet, index: DominoIndex): boolean => (set & (1 << index)) !== 0;

/** `has`, as 1 or 0. */
export const oneIfHas = (set: DominoSet, index: DominoIndex): number => (set >> index) & 1;

export const without = (set: DominoSet, index: DominoIndex): DominoSet => set & ~(1 << index);

export const highest = (set: DominoSet): DominoIndex => 31 - Math.clz32(set);

export const withoutHighest = (set: DominoSet): DominoSet => set ^ (1 << highest(set));

const withoutLowest = (set: DominoSet): DominoSet => set & (set - 1);

export const isSingle = (set: DominoSet): boolean => withoutLowest(set) === 0;

export function sizeOf(set: DominoSet): number {
  const pairs = set - ((set >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

export function setOf(dominoes: readonly Domino[]): DominoSet {
  let set = 0;
  for (const domino of dominoes) set |= only(indexOf(domino));
  return set;
}

export const setWhere = (belongs: (domino: Domino) => boolean): DominoSet => setOf(DOMINOES.filter(belongs));

export const indexesWhere = (belongs: (index: DominoIndex) => boolean): DominoSet =>
  DOMINOES.reduce((set, _, index) => (belongs(index) ? set | only(index) : set), 0);

/** The members of a set, from 6-6 down. */
export function indexesIn(set: DominoSet): DominoIndex[] {
  const indexes: DominoIndex[] = [];
  for (let rest = set; rest; rest = withoutHighest(rest)) indexes.push(highest(rest));
  return indexes;
}

export const dominoesIn = (set: DominoSet): Domino[] => indexesIn(set).map((index) => DOMINOES[index]!);

export const ALL_DOMINOES: DominoSet = setOf(DOMINOES);
export const DOUBLES: DominoSet = setWhere(isDouble);
export const COUNT = Int8Array.from(DOMINOES, countOf);

export const FIVES = setWhere((domino) => countOf(domino) === 5);
export const TENS = setWhere((domino) => countOf(domino) === 10);
export const COUNT_DOMINOES: DominoSet = FIVES | TENS;

export const countIn = (set: DominoSet): number => 5 * sizeOf(set & FIVES) + 10 * sizeOf(set & TENS);

/** The highest count of any domino in a set. */
export const mostCountIn = (set: DominoSet): number => (set & TENS ? 10 : set & FIVES ? 5 : 0);
/** The lowest count of any domino in a set. */
export const leastCountIn = (set: DominoSet): number => (set & ~COUNT_DOMINOES ? 0 : set & FIVES ? 5 : 10);
