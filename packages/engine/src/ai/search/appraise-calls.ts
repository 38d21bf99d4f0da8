import { isSameMove } from '../../match/same-move.ts';
import type { Call } from '../../match/state.ts';
import type { View } from '../../match/view.ts';
import type { Declaration } from '../../rules/declarations.ts';
import { DOUBLES, setOf, sizeOf } from '../../rules/domino-set.ts';
import { type CallEstimate, CallEstimates, DOUBLES_TO_MISLEAD } from '../auction/call-estimates.ts';
import type { Appraisal, SearchRequest } from './appraisal.ts';
import { appraiseTrumps } from './appraise-declarations.ts';
import { AuctionTrials } from './auction-trials.ts';
import { callFigures } from './call-figures.ts';
import { randomFor } from './played-chances.ts';
import { type Option, Weighing } from './weighing.ts';

/** A call that is worth this much less than the best will do. */
const TOLERANCE = 0.15;
/** Where doubles may mislead the hand judge, a bid's trump is searched for too, with this share of the effort. */
const TRUMP_EFFORT = 0.25;

/** Returns a function that plays a call out in the latest deal of `trials`, and gives its worth. */
export function playerOfCall(view: View, call: Call, trials: AuctionTrials, effort: number): () => number {
  const hasDoubles = sizeOf(setOf(view.hands[call.seat]!) & DOUBLES) >= DOUBLES_TO_MISLEAD;
  if (call.type === 'pass' || call.special || !hasDoubles) return () => trials.play(call).worth;
  let plan: Declaration | undefined;
  return () => {
    plan ??= appraiseTrumps(view, call, { effort: TRUMP_EFFORT * effort })[0]!.move.declaration;
    return trials.play(call, plan).worth;
  };
}

/**
 * Appraises the calls, with the chosen call first. The pass and the lowest bid are always among them. A bid's `chance`
 * is the networks' estimate, except that a chosen bid's is played out if it is wanted.
 */
export function appraiseCalls(view: View, { effort, including, wantsChance }: SearchRequest): Appraisal[] {
  const estimates = new CallEstimates(view);
  const trials = new AuctionTrials(view, randomFor(view));
  const optionFor = (call: CallEstimate): CallEstimate & Option => ({
    play: playerOfCall(view, call.move, trials, effort),
    ...call,
  });
  // Only play-outs can judge a plunge or a splash.
  const isJudged = ({ move }: CallEstimate) => effort > 0 || move.type === 'pass' || !move.special;
  const contenders = estimates.contenders().filter(isJudged).map(optionFor);
  const weighing = new Weighing(trials);
  const chosen = weighing.choose(contenders, TOLERANCE, effort);

  const legal = view.legal as Call[];
  const lowest = legal.find((call) => call.type === 'bid' && !call.special);
  const isListed = (call: Call) => call.type === 'pass' || call === lowest || isSameMove(call, including);
  const unweighed = legal.filter((call) => isListed(call) && !contenders.some(({ move }) => move === call));
  const options = [...new Set([chosen, ...contenders]), ...unweighed.map((call) => optionFor(estimates.of(call)))];
  const graded = options.find(({ move }) => isSameMove(move, including));
  const standingOf = weighing.standings(chosen, graded, effort);
  return options.map((option) => {
    const isShown = wantsChance && option === chosen && option.move.type === 'bid';
    const { chance, plan } = isShown ? callFigures(view, option.move, effort) : option;
    return { move: option.move, chance: chance ?? 0, plan, ...standingOf(option) };
  });
}
