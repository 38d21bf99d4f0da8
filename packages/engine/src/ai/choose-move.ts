import type { Move } from '../match/state.ts';
import type { View } from '../match/view.ts';
import { RuleError } from '../rules/rule-error.ts';
import { easyMove } from './easy.ts';

export type Level = 'easy' | 'challenging';

export interface BotOptions {
  readonly level: Level;
  /** Numbers from 0 up to 1. The same view and the same numbers give the same move. */
  readonly random: () => number;
  /** A factor on the counted work: 1 by default, and 0 for an answer at once. */
  readonly effort?: number;
}

/** One of `view.legal`, chosen from what the seat to move may know. */
export function chooseMove(view: View, _options: BotOptions): Move {
  if (view.legal.length === 0) throw new RuleError('not-your-turn', `the ${view.viewer} view has no move to make`);
  return view.legal.length === 1 ? view.legal[0]! : easyMove(view);
}
