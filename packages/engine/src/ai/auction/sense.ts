// Which calls a partner would think sensible, and a quick choice among them.
import { highBid } from '../../match/auction.ts';
import type { Call, MoveOf } from '../../match/state.ts';
import type { View } from '../../match/view.ts';
import { ALL_POINTS, marksFor } from '../../rules/bids.ts';
import { isVariant } from '../../rules/declarations.ts';
import type { DominoSet } from '../../rules/domino-set.ts';
import { partnerOf, SEATS, teamOf } from '../../rules/seats.ts';
import { bestBy } from '../search/appraisal.ts';
import type { Valuation } from './bidder.ts';
import type { Prospects } from './prospects.ts';

/** The jump bids worth considering. Each is the lowest bid at which the bidders can afford to lose less count. */
const JUMP_BIDS = [31, 32, 35, 36];
/** The lowest legal bid is considered only if the hand judge gives it at least this chance. */
const MIN_CHANCE_TO_BID = 0.3;
/** A higher bid is considered only if the hand judge gives it at least this chance. */
const MIN_CHANCE_TO_JUMP = 0.4;
/**
 * The least chance at which a variant is bid, whatever the score. A partner does not forgive a nello or a plunge that
 * was likelier to fail than not.
 */
const MIN_VARIANT_CHANCE = 0.55;
/** The utility that a bid must gain over a pass. */
export const BID_MARGIN = 0.02;
/** The utility that a bid must gain over a pass that leaves partner's bid standing. */
const RAISE_PARTNER_MARGIN = 0.2;
/** What a higher bid must gain over the one below it. */
export const STEP_MARGIN = 0.004;

/** How many marks the mover's team needs to win the match. A game to 250 sets no such limit on a stake. */
export const marksWantedIn = ({ rules, score, scoreToWin, turn }: View): number =>
  rules.scoring === 'marks' ? scoreToWin - score[teamOf(turn!)] : Infinity;

/**
 * The pass and the plain bids that are worth valuing for a hand. `marksWanted` is how many marks the team needs to win
 * the match, so staking more than that gains nothing.
 */
export function callsToConsider(
  prospects: Prospects,
  hand: DominoSet,
  earlier: readonly Call[],
  legal: readonly Call[],
  marksWanted = Infinity,
): Call[] {
  const stakeOf = (amount: number) => Math.min(marksFor(amount), marksWanted);
  const bids = legal.filter((call): call is MoveOf<'bid'> => call.type === 'bid' && !call.special);
  const calls: Call[] = [legal[0]!];
  let estimate = 1;
  for (const bid of bids) {
    const { amount } = bid;
    const isLowest = bid === bids[0];
    if (!isLowest && amount < ALL_POINTS && (estimate < MIN_CHANCE_TO_JUMP || !JUMP_BIDS.includes(amount))) continue;
    const { declaration, chance } = prospects.of(hand, earlier, amount);
    estimate = chance;
    if (bid === legal[0] || chance < (isLowest ? MIN_CHANCE_TO_BID : MIN_CHANCE_TO_JUMP)) continue;
    // Nobody can outbid the last seat, so it goes higher only for more marks, or to name what a lower bid may not.
    const isNeedless = (lower: MoveOf<'bid'>) =>
      stakeOf(lower.amount) === stakeOf(amount) && prospects.declarations(earlier, lower.amount).includes(declaration);
    if (earlier.length < SEATS.length - 1 || !bids.slice(0, bids.indexOf(bid)).some(isNeedless)) calls.push(bid);
  }
  return calls;
}

/**
 * The call of an imagined partner, in a play-out or in training, which goes by the networks alone. `valued` must begin
 * with the pass, or with the lowest bid if the shaker may not pass.
 */
export function chooseCall<Valued extends Valuation>(valued: readonly Valued[], earlier: readonly Call[]): Valued {
  const isRash = ({ move, plan, chance }: Valuation) =>
    move.type === 'bid' && (move.special || (plan && isVariant(plan))) && chance < MIN_VARIANT_CHANCE;
  const margin = highBid(earlier)?.seat === partnerOf(valued[0]!.move.seat) ? RAISE_PARTNER_MARGIN : BID_MARGIN;
  return bestBy(
    valued.filter((each) => each === valued[0] || !isRash(each)),
    (each) => each.worth - (each.move.type === 'bid' ? margin : 0) - STEP_MARGIN * valued.indexOf(each),
  );
}
