import { apply } from '../../match/apply.ts';
import { isAuctionKnown } from '../../match/auction.ts';
import { historyOf, scoreAtDeal } from '../../match/history.ts';
import { createMatch, type Match, type Move, stateOf } from '../../match/state.ts';
import { viewFor } from '../../match/view.ts';
import type { Domino } from '../../rules/dominoes.ts';
import { RuleError } from '../../rules/rule-error.ts';
import { checkedEffort, type SearchOptions } from '../choose-move.ts';
import { chanceInTrueDeal, resultWithHandsOpen } from './hindsight.ts';
import { faultless, judgeMove, replayableRandom, type Verdict } from './judge.ts';
import { partChosen } from './luck.ts';

export interface ReviewedMove extends Verdict {
  readonly move: Move;
  /**
   * The chance that the bid is made after this move, in the real deal, if each player sees only their own hand. It is
   * null before trump is named.
   */
  readonly chance: number | null;
  /**
   * The part of this play's change in `chance` that its player could foresee: the cost of a play that is graded down,
   * or the gain of one that is better than the usual. The rest of the change is luck. It is 0 in the auction.
   */
  readonly choice: number;
  /** Whether the bidders make it after this move if everyone sees every hand and plays perfectly. */
  readonly madeIfOpen: boolean | null;
}

export interface Review {
  readonly moves: readonly ReviewedMove[];
  /** False if the record has only the winning bid. The calls and the trump are then left ungraded, as `forced`. */
  readonly auctionKnown: boolean;
  /** The last play that gave away a hand that was won with all hands open. `move` is an index into `moves`. */
  readonly deciding: { readonly move: number; readonly better: Domino } | null;
}

export interface ReviewOptions extends SearchOptions {
  /** An index into `historyOf(match)`. The last hand by default. */
  readonly hand?: number;
  /**
   * Chooses which moves to grade, by index, so that threads can share a review. The other moves are reported as
   * `forced`.
   */
  readonly grades?: (place: number) => boolean;
  readonly onProgress?: (done: number, total: number) => void;
}

/**
 * Grades every move of one hand, which may be unfinished. A review reveals all four hands, so never show it to the
 * players of a hand that is still being played.
 */
export function reviewHand(match: Match, options: ReviewOptions): Review {
  const { hand, random, effort, grades = () => true, onProgress } = options;
  const work = checkedEffort(effort);
  const numbers = replayableRandom(random);
  const history = historyOf(match);
  const index = hand ?? history.length - 1;
  const chosen = history[index];
  if (!chosen)
    throw new RuleError(
      'invalid-action',
      history.length > 0 ? `this match has no hand ${index + 1}` : 'no hand has been dealt',
    );
  const state = stateOf(match);
  let now = apply(createMatch(state.rules, chosen.shaker, scoreAtDeal(state, index)), chosen.deal);
  const auctionKnown = isAuctionKnown(chosen.moves.filter((move) => move.type === 'bid' || move.type === 'pass'));
  let deciding: Review['deciding'] = null;
  let chance: number | null = null;

  const moves = chosen.moves.map((move, place) => {
    const view = viewFor(now, move.seat);
    const verdict =
      grades(place) && (auctionKnown || move.type === 'play')
        ? judgeMove(view, move, { random: numbers(), effort: work })
        : faultless('forced');
    const before = now;
    now = apply(now, move);
    const { madeIfOpen, saving } = resultWithHandsOpen(before, move, now);
    const advised = saving.find((domino) => verdict.better?.type === 'play' && verdict.better.domino === domino);
    if (saving[0]) deciding = { move: place, better: advised ?? saving[0] };
    const chanceBefore = chance;
    chance = chanceInTrueDeal(now, numbers());
    const choice = move.type === 'play' ? partChosen(view, move, verdict, chance! - chanceBefore!, work) : 0;
    onProgress?.(place + 1, chosen.moves.length);
    return { move, ...verdict, chance, choice, madeIfOpen };
  });
  return { moves, auctionKnown, deciding };
}
