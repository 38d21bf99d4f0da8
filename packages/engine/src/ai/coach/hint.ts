import type { Move } from '../../match/state.ts';
import type { View } from '../../match/view.ts';
import { checkedEffort, checkHasMove, type SearchOptions } from '../choose-move.ts';
import { appraise } from '../search/appraise.ts';
import { reasonFor } from './explain.ts';

export interface Hint {
  readonly move: Move;
  /** The chance that the bid is made after this move, from 0 to 1. It is null for a pass. */
  readonly chance: number | null;
  /** Why it does better than the likeliest other move, with the chance after each. */
  readonly reason: string;
}

/** What the challenging bot would do in the mover's place, and why. */
export function hintFor(view: View, { random, effort }: SearchOptions): Hint {
  checkHasMove(view);
  const work = checkedEffort(effort);
  // A reason brings its own chance, except for a play that leaves nothing to compare.
  const wantsChance = view.phase === 'playing';
  const { move, chance: searched } = appraise(view, { random, effort: work, wantsChance })[0]!;
  const { reason, chance = searched } = reasonFor(view, move, { effort: work });
  return { move, chance: move.type === 'pass' ? null : chance, reason };
}
