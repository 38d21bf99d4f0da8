// A player flags a move during a hand, and the hand's review then leads to it.
import type { Domino, HandHistory, Move, Seat } from '@42/engine';
import { moveKey } from '@42/engine/internal';
import { STORAGE } from '../storage/keys.ts';

const MOST_FLAGS = 200;

/**
 * Names the moment before a move by what its player knew: their seat, their dominoes and the moves so far. So any
 * review of that hand finds it, however the record came, and a take-back leaves no flag on some other move.
 */
export const momentOf = (seat: Seat, dealt: readonly Domino[], earlier: readonly Move[]): string =>
  [seat, ...dealt.toSorted(), ...earlier.map(moveKey)].join(' ');

export const flaggedMoments = (): readonly string[] => STORAGE.flaggedMoves.read()?.moments ?? [];

/** False if the browser would not store it. */
export function setFlag(moment: string, isFlagged: boolean): boolean {
  const others = flaggedMoments().filter((other) => other !== moment);
  return STORAGE.flaggedMoves.write({ moments: (isFlagged ? [...others, moment] : others).slice(-MOST_FLAGS) });
}

/** The places among a hand's moves of those that were flagged. */
export function flaggedPlacesIn({ deal, moves }: HandHistory, moments = flaggedMoments()): number[] {
  return moves.flatMap(({ seat }, place) =>
    moments.includes(momentOf(seat, deal.hands[seat], moves.slice(0, place))) ? place : [],
  );
}
