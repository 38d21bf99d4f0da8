import { highBid } from '../../match/auction.ts';
import type { Call, MoveOf } from '../../match/state.ts';
import { LOWEST_BID, leastAmountOver } from '../../rules/bids.ts';
import type { Declaration } from '../../rules/declarations.ts';
import type { DominoSet } from '../../rules/domino-set.ts';
import { partnerOf, seatAfter, teamOf } from '../../rules/seats.ts';
import type { Proposal } from '../learnt/call-features.ts';
import { type CallJudge, type Forecast, HOLDERS } from '../learnt/call-judge.ts';
import type { Utility } from '../search/utility.ts';
import { expectedWorth } from './expected-worth.ts';
import type { Prospects } from './prospects.ts';

/** The expected value of a call. */
export interface Valuation {
  readonly move: Call;
  readonly worth: number;
  /** For a bid, the chance that it is made if it wins the auction. */
  readonly chance: number;
  /** For a bid, the declaration that the bidder intends. */
  readonly plan?: Declaration;
}

/** Values one hand's passes and plain bids, with no search. */
export class Bidder {
  readonly prospects: Prospects;
  private readonly judge: CallJudge;
  private readonly utility: Utility;

  constructor(prospects: Prospects, judge: CallJudge, utility: Utility) {
    this.prospects = prospects;
    this.judge = judge;
    this.utility = utility;
  }

  propose(hand: DominoSet, earlier: readonly Call[], move: Call): Proposal {
    const { prospects } = this;
    const amount = move.type === 'bid' ? move.amount : 0;
    return {
      rules: prospects.rules,
      earlier,
      hand,
      amount,
      prospect: prospects.of(hand, earlier, amount || LOWEST_BID),
    };
  }

  value(hand: DominoSet, earlier: readonly Call[], move: Call): Valuation {
    const proposal = this.propose(hand, earlier, move);
    const forecasts = this.judge.predict(proposal);
    let worth = 0;
    for (const forecast of forecasts) {
      if (forecast.holder === HOLDERS.nobody) continue;
      worth += forecast.share * expectedWorth(this.utility, this.winningBid(earlier, move, forecast), forecast.chance);
    }
    if (move.type === 'pass') return { move, worth, chance: 0 };
    return { move, worth, chance: forecasts[0]!.chance, plan: proposal.prospect.declaration };
  }

  /** The bid that wins in this forecast. If the winner has yet to bid, it is assumed to bid the least that it can. */
  private winningBid(earlier: readonly Call[], move: Call, { holder }: Forecast): MoveOf<'bid'> {
    const seat = [move.seat, partnerOf(move.seat), seatAfter(move.seat)][holder]!;
    const high = move.type === 'bid' ? move : highBid(earlier);
    if (high && (holder === HOLDERS.opponents ? teamOf(high.seat) === teamOf(seat) : high.seat === seat)) return high;
    return { type: 'bid', seat, amount: leastAmountOver(this.prospects.rules, high?.amount ?? 0) };
  }
}
