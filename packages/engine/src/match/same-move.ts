import type { Move } from './state.ts';

/** A move without its seat, in one word. Browsers store these with a player's flags, so they must not change. */
export function moveKey(move: Move): string {
  if (move.type === 'bid') return move.special ?? String(move.amount);
  return move.type === 'pass' ? move.type : move.type === 'play' ? move.domino : move.declaration;
}

/** Whether two moves are the same. Both must be moves of one seat in one position. */
export const isSameMove = (one: Move, other: Move | undefined): boolean => !!other && moveKey(one) === moveKey(other);
