import type { Move } from '../match/state.ts';

function gistOf(move: Move): string {
  if (move.type === 'bid') return move.special ?? String(move.amount);
  return move.type === 'pass' ? move.type : move.type === 'play' ? move.domino : move.declaration;
}

/** For two moves of one seat at one moment. */
export const isSameMove = (one: Move, other: Move | undefined): boolean => !!other && gistOf(one) === gistOf(other);
