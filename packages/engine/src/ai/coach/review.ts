import { apply } from '../../match/apply.ts';
import { historyOf } from '../../match/history.ts';
import { createMatch, type Match, type Move, stateOf } from '../../match/state.ts';
import { viewFor } from '../../match/view.ts';
import type { Domino } from '../../rules/dominoes.ts';
import { RuleError } from '../../rules/rule-error.ts';
import { checkedEffort, type SearchOptions } from '../choose-move.ts';
import { isSameMove } from '../same-move.ts';
import { bestBy, type Inquiry } from '../search/appraisal.ts';
import { appraise } from '../search/appraise.ts';
import { chanceInTrueDeal, openHanded } from './hindsight.ts';

export type Grade = 'forced' | 'good' | 'inaccuracy' | 'mistake' | 'blunder';

export interface ReviewedMove {
  readonly move: Move;
  /** On what that player could know. */
  readonly grade: Grade;
  /** What they should have done, if the move was worse than good. */
  readonly better: Move | null;
  /** That the bidders make it after this move, in the real deal with hands hidden. Null before trump is named. */
  readonly chance: number | null;
  /** Whether the bidders make it after this move if everyone sees every hand and plays perfectly. */
  readonly madeIfOpen: boolean | null;
}

export interface Review {
  readonly moves: readonly ReviewedMove[];
  /** The last play that gave away a hand that was won with all hands open. `move` is an index into `moves`. */
  readonly deciding: { readonly move: number; readonly better: Domino } | null;
}

export interface ReviewOptions extends SearchOptions {
  /** An index into `historyOf(match)`. The last hand by default. */
  readonly hand?: number;
  readonly onProgress?: (done: number, total: number) => void;
}

/** A gap within so many standard errors may be sampling noise. */
const NOISE = 3;

/** The least that each grade loses, in the chance of winning a one-mark hand. */
const GRADES = [
  ['blunder', 0.25],
  ['mistake', 0.12],
  ['inaccuracy', 0.05],
] as const;

function judge(match: Match, move: Move, inquiry: Inquiry): Pick<ReviewedMove, 'grade' | 'better'> {
  const view = viewFor(match, move.seat);
  if (view.legal.length === 1) return { grade: 'forced', better: null };
  const appraisals = appraise(view, { ...inquiry, including: move });
  const best = appraisals[0]!;
  const made = bestBy(
    appraisals.filter((each) => isSameMove(each.move, move)),
    ({ worth }) => worth,
  );
  const gap = best.worth - made.worth;
  // Winning a mark is worth 2 more than losing one.
  const [grade] = (gap > NOISE * made.error && GRADES.find(([, least]) => gap / 2 >= least)) || [];
  return grade ? { grade, better: best.move } : { grade: 'good', better: null };
}

/** Grades every move of one hand, which may be unfinished. It reads all four hands, so keep it from a live one. */
export function reviewHand(match: Match, { hand, random, effort, onProgress }: ReviewOptions): Review {
  const inquiry = { random, effort: checkedEffort(effort) };
  const history = historyOf(match);
  const index = hand ?? history.length - 1;
  const chosen = history[index];
  if (!chosen)
    throw new RuleError(
      'invalid-action',
      history.length > 0 ? `this match has no hand ${index + 1}` : 'no hand has been dealt',
    );
  const { rules, firstShaker } = stateOf(match);
  const earlier = history.slice(0, index).flatMap(({ deal, moves }) => [deal, ...moves]);
  let now = [...earlier, chosen.deal].reduce(apply, createMatch(rules, firstShaker));
  let deciding: Review['deciding'] = null;

  const moves = chosen.moves.map((move, place) => {
    const verdict = judge(now, move, inquiry);
    const before = now;
    now = apply(now, move);
    const { madeIfOpen, saving } = openHanded(before, move, now);
    const advised = saving.find((domino) => verdict.better?.type === 'play' && verdict.better.domino === domino);
    if (saving[0]) deciding = { move: place, better: advised ?? saving[0] };
    onProgress?.(place + 1, chosen.moves.length);
    return { move, ...verdict, chance: chanceInTrueDeal(now, random), madeIfOpen };
  });
  return { moves, deciding };
}
