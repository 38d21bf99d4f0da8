import { contractFor } from '../../match/auction.ts';
import type { MoveOf } from '../../match/state.ts';
import { ALL_POINTS } from '../../rules/bids.ts';
import { targetOf } from '../../rules/goals.ts';
import type { Utility } from '../search/utility.ts';

/** The points by which a bid is usually set, for tables that score them. */
const USUAL_SHORTFALL = 10;

/** The expected utility of this bid winning the auction, given its chance of being made. */
export function expectedWorth(utility: Utility, bid: MoveOf<'bid'>, chance: number): number {
  const contract = contractFor(bid);
  const target = targetOf(bid.amount);
  const ifMade = utility(contract, true, (target + ALL_POINTS) >> 1);
  return chance * ifMade + (1 - chance) * utility(contract, false, target - USUAL_SHORTFALL);
}
