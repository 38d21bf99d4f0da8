import {
  apply,
  createMatch,
  formatMatch,
  type HandHistory,
  historyOf,
  type Match,
  type Rules,
  scoreBefore,
  type View,
  viewFor,
} from '@42/engine';
import { movesIn } from '@42/engine/internal';
import { bySeat } from '@42/room';
import { dealtTo } from '../match/hand-so-far.ts';

/** `score` is the score before the hand, on which the best move may depend. */
export const matchOfHand = (
  rules: Partial<Rules>,
  { shaker, deal, moves }: HandHistory,
  score?: View['score'],
): Match => [deal, ...moves].reduce(apply, createMatch(rules, shaker, score));

/** Each hand of a match, as a match of its own that starts from the score at the time. */
export function handsApart(match: Match): Match[] {
  const view = viewFor(match, 'public');
  return historyOf(match).map((hand, index) => matchOfHand(view.rules, hand, scoreBefore(view, index)));
}

/** The hand that has just ended. It is made from the view, which shows every domino only then. */
export function handOfView(view: View): HandHistory {
  const hands = bySeat((seat) => dealtTo(seat, view));
  return { shaker: view.results.at(-1)?.shaker ?? 'north', deal: { type: 'deal', hands }, moves: movesIn(view) };
}

export const recordOfView = (view: View): string =>
  formatMatch(matchOfHand(view.rules, handOfView(view), scoreBefore(view, view.results.length - 1)));
