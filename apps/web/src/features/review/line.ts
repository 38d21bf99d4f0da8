// Where a review stands: at a step of the hand as it was played, or of a line that the player is trying instead.
import type { Move } from '@42/engine';
import { isSameMove } from '@42/engine/internal';

export interface Line {
  /** All the moves of the line, from the deal on. */
  readonly moves: readonly Move[];
  /** How many of them have been made. */
  readonly step: number;
  /** How many it shares with the hand as played. It is undefined on that hand itself. */
  readonly fork?: number;
}

/** Going back as far as the fork returns to the hand as played. */
export function atStep(line: Line, played: readonly Move[], step: number): Line {
  if (line.fork !== undefined && step <= line.fork) return { moves: played, step };
  return { ...line, step: Math.min(step, line.moves.length) };
}

export function afterMove({ moves, step, fork }: Line, move: Move): Line {
  if (isSameMove(move, moves[step])) return { moves, step: step + 1, fork };
  return { moves: [...moves.slice(0, step), move], step: step + 1, fork: fork ?? step };
}
