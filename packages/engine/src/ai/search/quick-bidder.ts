import { highBid, shakerIsForced, standingAmount } from '../../match/auction.ts';
import type { Call } from '../../match/state.ts';
import { ALL_POINTS, amountsOver, marksOver } from '../../rules/bids.ts';
import type { Declaration } from '../../rules/declarations.ts';
import type { DominoSet } from '../../rules/domino-set.ts';
import { partnerOf, type Seat } from '../../rules/seats.ts';
import type { Rules } from '../../rules/table-rules.ts';
import { declarationsOpen } from '../contracts.ts';
import type { Prospect } from '../learnt/hand-judge.ts';
import { networks } from '../learnt/networks.ts';

/** The chance that an ordinary player wants before bidding: to open or overcall, to outbid partner, to bid marks. */
const [TO_COMPETE, TO_OUTBID_PARTNER, TO_RAISE_THE_STAKE] = [0.52, 0.8, 0.8];

export const chanceWanted = (seat: Seat, earlier: readonly Call[]): number =>
  highBid(earlier)?.seat === partnerOf(seat) ? TO_OUTBID_PARTNER : TO_COMPETE;

/** How the search expects the other seats to bid: at a glance, and no higher than they must. */
export class QuickBidder {
  private readonly rules: Rules;
  private readonly open: Declaration[][] = [];
  private readonly prospects = new Map<number, Prospect>();

  constructor(rules: Rules) {
    this.rules = rules;
  }

  /** What could be declared after this bid. */
  declarations(earlier: readonly Call[], amount: number, supported = false): Declaration[] {
    const kind = this.kindOf(earlier, amount, supported);
    this.open[kind] ??= declarationsOpen(this.rules, earlier, amount, supported);
    return this.open[kind];
  }

  /** The best declaration for a hand that wins with this bid, and its chance. */
  prospect(hand: DominoSet, earlier: readonly Call[], amount: number, supported = false): Prospect {
    const target = Math.min(amount, ALL_POINTS);
    const key = (hand * 4 + this.kindOf(earlier, amount, supported)) * 64 + target;
    let prospect = this.prospects.get(key);
    if (!prospect) {
      prospect = networks().judge.best(hand, this.declarations(earlier, amount, supported), target, supported);
      this.prospects.set(key, prospect);
    }
    return prospect;
  }

  call(seat: Seat, hand: DominoSet, earlier: readonly Call[]): Call {
    const { rules } = this;
    const standing = standingAmount(earlier);
    const [least] = amountsOver(standing, rules.markBids);
    if (least === undefined) return { type: 'pass', seat };
    const { chance } = this.prospect(hand, earlier, least);
    const hasVariants = rules.nello !== 'off' || rules.sevens;
    const forAll = hasVariants || chance > TO_RAISE_THE_STAKE ? this.prospect(hand, earlier, ALL_POINTS).chance : 0;
    if (rules.markBids && forAll > TO_RAISE_THE_STAKE) return { type: 'bid', seat, amount: marksOver(standing, 2) };
    const wanted = shakerIsForced(rules, earlier) ? 0 : chanceWanted(seat, earlier);
    if (least > ALL_POINTS || Math.max(chance, forAll) < wanted) return { type: 'pass', seat };
    return { type: 'bid', seat, amount: forAll > chance ? ALL_POINTS : least };
  }

  /** Bids of one kind open the same declarations. */
  private kindOf(earlier: readonly Call[], amount: number, supported: boolean): number {
    if (supported) return 0;
    if (amount < ALL_POINTS) return 1;
    return shakerIsForced(this.rules, earlier) ? 2 : 3;
  }
}
