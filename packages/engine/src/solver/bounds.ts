// The solver's transposition table. For positions between tricks of one deal, it holds the proved lower and upper
// bounds on the points, and the best lead. When two positions share a slot, the newer one always replaces the older.
import { ALL_POINTS } from '../rules/bids.ts';
import type { DominoIndex, DominoSet } from '../rules/domino-set.ts';
import { NO_LEAD } from '../rules/tables.ts';

const SLOT_BITS = 15;
const GOLDEN_RATIO = 0x9e3779b1;

/** What is proved about a position, in one number: six bits each for the lower bound, the upper and the best lead. */
export type Bounds = number;

export const packBounds = (lower: number, upper: number, bestLead: DominoIndex): Bounds =>
  lower | (upper << 6) | ((bestLead + 1) << 12);

export const lowerOf = (bounds: Bounds): number => bounds & 63;
export const upperOf = (bounds: Bounds): number => (bounds >> 6) & 63;
export const bestLeadOf = (bounds: Bounds): DominoIndex => (bounds >> 12) - 1;

export const NOTHING_PROVED = packBounds(0, ALL_POINTS, NO_LEAD);

// Within one deal, a position is identified by the leader's dominoes and by all the others that are still held. A slot
// is four words: those two sets, the number of the deal that wrote the slot, and the bounds.
const WORDS = 4;
const words = new Int32Array(WORDS << SLOT_BITS);
let deal = 0;

const slotOf = (own: DominoSet, others: DominoSet): number =>
  (Math.imul(own ^ Math.imul(others, GOLDEN_RATIO), GOLDEN_RATIO) >>> (32 - SLOT_BITS)) * WORDS;

export function clearBounds(): void {
  deal = (deal + 1) | 0;
}

export function boundsAt(own: DominoSet, others: DominoSet): Bounds {
  const slot = slotOf(own, others);
  const isKept = words[slot] === own && words[slot + 1] === others && words[slot + 2] === deal;
  return isKept ? words[slot + 3]! : NOTHING_PROVED;
}

export function storeBounds(own: DominoSet, others: DominoSet, bounds: Bounds): void {
  const slot = slotOf(own, others);
  words[slot] = own;
  words[slot + 1] = others;
  words[slot + 2] = deal;
  words[slot + 3] = bounds;
}
