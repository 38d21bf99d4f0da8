import { isSameMove } from '../match/same-move.ts';
import type { Move } from '../match/state.ts';
import type { View } from '../match/view.ts';
import { quote, RuleError } from '../rules/rule-error.ts';
import { easyMove } from './easy.ts';
import { LEVELS, type Level } from './levels.ts';
import { mediumMove } from './medium.ts';
import { appraise } from './search/appraise.ts';
import { moveWithoutSearch } from './without-search.ts';

export interface SearchOptions {
  /** Numbers from 0 up to 1. The same view and the same numbers give the same answer. */
  readonly random: () => number;
  /**
   * Scales how much the bot searches, which is counted in work and not in time. It is 1 by default, and 0 answers at
   * once.
   */
  readonly effort?: number;
}

export interface BotOptions extends SearchOptions {
  readonly level: Level;
}

export function checkHasMove(view: View): void {
  if (view.legal.length === 0) throw new RuleError('not-your-turn', `the ${view.viewer} view has no move to make`);
}

export function checkIsLegal(view: View, move: Move): void {
  checkHasMove(view);
  if (!view.legal.some((legal) => legal.seat === move.seat && isSameMove(legal, move)))
    throw new RuleError('invalid-action', `that is not one of ${view.turn}'s legal moves`);
}

export function checkedEffort(effort = 1): number {
  if (Number.isFinite(effort) && effort >= 0) return effort;
  throw new RangeError(`effort is a number from 0 up, not ${quote(effort)}`);
}

/** One of `view.legal`, chosen from what the seat to move may know. */
export function chooseMove(view: View, { level, random, effort }: BotOptions): Move {
  if (!LEVELS.includes(level)) throw new RangeError(`level is easy, medium or challenging, not ${quote(level)}`);
  checkHasMove(view);
  if (view.legal.length === 1) return view.legal[0]!;
  if (level === 'easy') return easyMove(view);
  if (level === 'medium') return mediumMove(view);
  if (effort === 0 && view.phase !== 'bidding') return moveWithoutSearch(view);
  return appraise(view, { random, effort: checkedEffort(effort) })[0]!.move;
}
