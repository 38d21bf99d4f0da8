import { type Declaration, DIFFERENCES, isTrump } from './declarations.ts';
import { type DominoIndex, type DominoSet, indexOf, setWhere } from './domino-set.ts';
import { DOMINOES, type Domino } from './dominoes.ts';
import type { Seat } from './seats.ts';
import { distanceFromSeven, follows, powerOf } from './tricks.ts';

/** One declaration's rules as lookups, generated from the functions that state them. */
export interface Tables {
  readonly trumps: DominoSet;
  /** By the domino led: the dominoes that follow it. */
  readonly followers: Int32Array;
  /** At `powerRow(lead) + domino`: the first domino with the highest power takes the trick. */
  readonly power: Int8Array;
  /** In sevens, the dominoes at each distance from seven, nearest first. Otherwise empty. */
  readonly rings: readonly DominoSet[];
}

export const NO_LEAD = -1;

export const powerRow = (lead: DominoIndex): number => lead << 5;

function generate(declaration: Declaration): Tables {
  const power = new Int8Array(powerRow(DOMINOES.length));
  DOMINOES.forEach((lead, index) => {
    const row = DOMINOES.map((domino) => powerOf(domino, lead, declaration));
    power.set(row, powerRow(index));
  });
  const distances = DIFFERENCES[declaration].nearestSeven ? [0, 1, 2, 3, 4, 5, 6, 7] : [];
  return {
    trumps: setWhere((domino) => isTrump(domino, declaration)),
    followers: Int32Array.from(DOMINOES, (lead) => setWhere((domino) => follows(domino, lead, declaration))),
    power,
    rings: distances.map((distance) => setWhere((domino) => distanceFromSeven(domino) === distance)),
  };
}

/** Works out a declaration's lookups when they are first asked for, and keeps them. */
export function perDeclaration<Lookups>(
  make: (declaration: Declaration) => Lookups,
): (declaration: Declaration) => Lookups {
  const made = new Map<Declaration, Lookups>();
  return (declaration) => made.get(declaration) ?? made.set(declaration, make(declaration)).get(declaration)!;
}

export const tablesFor = perDeclaration(generate);

/** The dominoes of `hand` that may be played to `lead`, or led if it is `NO_LEAD`. */
export function playable(tables: Tables, hand: DominoSet, lead: DominoIndex): DominoSet {
  for (const ring of tables.rings) if (hand & ring) return hand & ring;
  return (lead !== NO_LEAD && hand & tables.followers[lead]!) || hand;
}

export interface Play {
  readonly seat: Seat;
  readonly domino: Domino;
}

/**
 * The place in a trick of the domino that takes it. Dominoes tie only in sevens, where the bidders always lead:
 * the tie goes to the leader's side, and then to the earliest played.
 */
export function winningPlace({ power }: Tables, trick: readonly DominoIndex[]): number {
  const row = powerRow(trick[0]!);
  let winner = 0;
  for (let place = 1; place < trick.length; place++) {
    const margin = power[row + trick[place]!]! - power[row + trick[winner]!]!;
    if (margin > 0 || (margin === 0 && place === 2 && winner === 1)) winner = place;
  }
  return winner;
}

/** Who takes a trick, or holds an unfinished one. */
export function trickWinner(plays: readonly Play[], declaration: Declaration): Seat {
  const trick = plays.map(({ domino }) => indexOf(domino));
  return plays[winningPlace(tablesFor(declaration), trick)]!.seat;
}
