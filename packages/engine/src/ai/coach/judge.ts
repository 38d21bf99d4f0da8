import { isSameMove } from '../../match/same-move.ts';
import type { Move } from '../../match/state.ts';
import type { View } from '../../match/view.ts';
import { checkedEffort, checkIsLegal, type SearchOptions } from '../choose-move.ts';
import { appraise } from '../search/appraise.ts';
import { comparerFor } from './explain.ts';

export type Grade = 'forced' | 'good' | 'inaccuracy' | 'mistake' | 'blunder';

export interface Verdict {
  /** The grade depends only on what the player could know. */
  readonly grade: Grade;
  /** What they should have done, if the move was worse than good. */
  readonly better: Move | null;
  /** Why that is better. */
  readonly reason: string | null;
  /** How much the move lowered the chance of winning a one-mark hand. It is 0 unless there is a `better` move. */
  readonly loss: number;
}

/** A gap smaller than this many standard errors may be sampling noise. */
const NOISE_STANDARD_ERRORS = 3;

/** Each grade, with the smallest loss that earns it. */
const GRADES = [
  ['blunder', 0.25],
  ['mistake', 0.12],
  ['inaccuracy', 0.05],
] as const;

/** A utility of 2 separates winning a mark from losing one, so half a gap is a change in the chance of winning. */
const lossIn = (gap: number): number => gap / 2;

const gradeFor = (gap: number): Grade | undefined => GRADES.find(([, least]) => lossIn(gap) >= least)?.[0];

export const faultless = (grade: 'forced' | 'good'): Verdict => ({ grade, better: null, reason: null, loss: 0 });

/** Returns a factory of random sources, each of which replays the same sequence of numbers from its start. */
export function replayableRandom(random: () => number): () => () => number {
  const numbers: number[] = [];
  return () => {
    let next = 0;
    return () => {
      if (next === numbers.length) numbers.push(random());
      return numbers[next++]!;
    };
  };
}

/** Grades one move. What the challenging bot or a hint would choose, with the same options, is never graded down. */
export function judgeMove(view: View, move: Move, options: SearchOptions): Verdict {
  checkIsLegal(view, move);
  if (view.legal.length === 1) return faultless('forced');
  const effort = checkedEffort(options.effort);
  const numbers = replayableRandom(options.random);
  const appraisals = appraise(view, { effort, random: numbers(), including: move });
  const best = appraisals[0]!;
  const made = appraisals.find((each) => isSameMove(each.move, move))!;
  const gap = best.worth - made.worth;
  if (!gradeFor(gap) || gap <= NOISE_STANDARD_ERRORS * made.error) return faultless('good');
  if (isSameMove(appraise(view, { effort, random: numbers() })[0]!.move, move)) return faultless('good');
  // The search has found a fault. Its size is taken from the reason's play-outs, so that the grade fits their figures.
  const { reason, lead, hasCause } = comparerFor(view, { effort })(best.move, move);
  const grade = gradeFor(lead);
  // A small slip that has no cause to point to would teach nothing.
  if (!grade || (grade === 'inaccuracy' && !hasCause)) return faultless('good');
  return { grade, better: best.move, reason, loss: lossIn(lead) };
}
