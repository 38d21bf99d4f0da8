// Judges a call by play-outs alone, in fresh deals. Unlike the bot, it takes no estimate from the networks and skips no
// call for looking poor.
import type { Move, View } from '@42/engine';
import { ALL_POINTS, type Call } from '@42/engine/internal';
import { AuctionTrials, playerOfCall, Weighing } from '@42/engine/internal/ai';

/** A call is wrong if another is worth this many marks more. */
export const WRONG_BY = 0.2;
/** A comparison stops once its gap is this many standard errors from `WRONG_BY`, on either side. */
const STANDARD_ERRORS = 2.5;
const BATCH = 16;
/** No call is found wrong in fewer deals than this. */
const DEALS_TO_CONVICT = 400;
/** A comparison that is still open after this many deals is decided by its mean, whose error is then about 0.03. */
const MAX_DEALS = 2000;
/** The jump bid that stands for all of them. */
const JUMP_BID = 35;

/** The pass, the lowest bid, a jump, and every bid of marks. */
function usualCalls({ legal }: View): Call[] {
  const lowest = legal.find((move) => move.type === 'bid');
  const isUsual = (call: Call) =>
    call.type === 'pass' || call === lowest || call.amount === JUMP_BID || call.amount >= ALL_POINTS;
  return (legal as Call[]).filter(isUsual);
}

/** For each of `judged`, whether one of the usual calls is better by more than `WRONG_BY`. */
export function areWrong(view: View, judged: readonly Move[], random: () => number): boolean[] {
  const trials = new AuctionTrials(view, random);
  const weighing = new Weighing(trials);
  const options = [...new Set([...usualCalls(view), ...(judged as Call[])])].map((call) => ({
    call,
    play: playerOfCall(view, call, trials, 1),
  }));
  const wrong = new Set<Move>();
  let open = options
    .filter(({ call }) => judged.includes(call))
    .flatMap((made) => options.filter((other) => other !== made).map((other) => ({ made, other })));
  for (let deals = BATCH; open.length > 0; deals += BATCH) {
    weighing.play([...new Set(open.flatMap(({ made, other }) => [made, other]))], BATCH);
    open = open.filter(({ made, other }) => {
      const { mean, error } = weighing.playedGap(other, made);
      const isClear = Math.abs(mean - WRONG_BY) > STANDARD_ERRORS * error;
      const isDecided = deals >= MAX_DEALS || (isClear && (mean < WRONG_BY || deals >= DEALS_TO_CONVICT));
      if (isDecided && mean > WRONG_BY) wrong.add(made.call);
      return !isDecided && !wrong.has(made.call);
    });
  }
  return judged.map((move) => wrong.has(move));
}
