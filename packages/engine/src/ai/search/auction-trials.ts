import { highBid, legalCalls } from '../../match/auction.ts';
import type { Call, Hand, MoveOf } from '../../match/state.ts';
import type { View } from '../../match/view.ts';
import { ALL_POINTS } from '../../rules/bids.ts';
import type { Declaration } from '../../rules/declarations.ts';
import type { DominoSet } from '../../rules/domino-set.ts';
import { targetOf } from '../../rules/goals.ts';
import { partnerOf, SEATS, seatAfter, seatIndex } from '../../rules/seats.ts';
import { Bidder } from '../auction/bidder.ts';
import { expectedWorth } from '../auction/expected-worth.ts';
import { modestCall } from '../auction/modest-call.ts';
import { chanceWanted } from '../auction/ordinary-bidding.ts';
import { Prospects } from '../auction/prospects.ts';
import { callsToConsider, chooseCall, marksWantedIn } from '../auction/sense.ts';
import { networks } from '../learnt/networks.ts';
import { ContractTrials } from './contract-trials.ts';
import { ImaginedDeals } from './imagined-deals.ts';
import type { Ending } from './race.ts';
import { type Utility, utilityIn } from './utility.ts';

/** How an auction and its hand ended in one deal. */
export interface AuctionEnding extends Ending {
  /** The bid that won, unless the deal was thrown in. */
  readonly bid?: MoveOf<'bid'>;
}

const THROWN_IN: AuctionEnding = { worth: 0, isMade: false };
/** An opponent sees a hand's chance as higher or lower than it is, by up to this much. */
const OPTIMISM_SPREAD = 0.22;

/**
 * Plays out the rest of the auction after a call, and then the hand, in imagined deals. Partner calls as the networks
 * do, and the opponents as ordinary players who are bolder in some deals than in others.
 */
export class AuctionTrials {
  private readonly view: View;
  private readonly random: () => number;
  private readonly deals: ImaginedDeals;
  private readonly prospects: Prospects;
  private readonly utility: Utility;
  private readonly partner: Bidder;
  private readonly contracts = new Map<string, ContractTrials>();
  /** Different calls often lead to the same contract, which is played only once in each deal. */
  private readonly endings = new Map<string, Ending>();
  /** One for each call that is still to come after the mover's. */
  private optimism: readonly number[] = [];

  constructor(view: View, random: () => number) {
    this.view = view;
    this.random = random;
    this.deals = new ImaginedDeals(view, random);
    this.prospects = new Prospects(view.rules, networks().judge);
    this.utility = utilityIn(view);
    this.partner = new Bidder(this.prospects, networks().callJudge, this.utility);
  }

  /** Moves on to the next deal, and returns its weight. */
  next(): number {
    this.endings.clear();
    this.optimism = SEATS.slice(this.view.bids.length + 1).map(() => OPTIMISM_SPREAD * (this.random() - this.random()));
    return this.deals.next();
  }

  /** `plan` is what the caller names if the call wins. Without it, the hand judge chooses. */
  play(call: Call, plan?: Declaration): AuctionEnding {
    const calls = [...this.view.bids, call];
    while (calls.length < SEATS.length) calls.push(this.callAfter(calls));
    const bid = highBid(calls);
    if (!bid) return THROWN_IN;
    return this.endingOf(bid, (bid === call && plan) || this.declarationAfter(bid, calls));
  }

  private callAfter(earlier: readonly Call[]): Call {
    const { view, prospects } = this;
    const seat = seatAfter(earlier.at(-1)!.seat);
    const dealt: ArrayLike<DominoSet> = this.deals.hands;
    const hand = dealt[seatIndex(seat)]!;
    // A partial hand is enough, because `legalCalls` reads only the calls so far and the doubles dealt.
    const legal = legalCalls(view.rules, { bids: earlier, dealt } as Hand, seat);
    if (seat !== partnerOf(view.turn!)) {
      const wanted = chanceWanted(seat, earlier) - this.optimism[earlier.length - view.bids.length - 1]!;
      const isWorth = (amount: number) => prospects.of(hand, earlier, amount).chance >= wanted;
      return modestCall({ rules: view.rules, legal, bids: earlier, turn: seat }, isWorth);
    }
    const calls = callsToConsider(prospects, hand, earlier, legal, marksWantedIn(view));
    if (calls.length === 1) return calls[0]!;
    const valued = calls.map((call) => this.partner.value(hand, earlier, call));
    return chooseCall(valued, earlier).move;
  }

  private declarationAfter(bid: MoveOf<'bid'>, calls: readonly Call[]): Declaration {
    const hand = this.deals.hands[seatIndex(bid.special ? partnerOf(bid.seat) : bid.seat)]!;
    return this.prospects.of(hand, calls.slice(0, calls.indexOf(bid)), bid.amount, !!bid.special).declaration;
  }

  private endingOf(bid: MoveOf<'bid'>, declaration: Declaration): AuctionEnding {
    const key = `${bid.seat} ${targetOf(bid.amount)} ${!!bid.special} ${declaration}`;
    const ending = this.endings.get(key) ?? this.trialsFor(bid).play(this.deals.hands, declaration);
    this.endings.set(key, ending);
    const { isMade, worth } = ending;
    // Every bid of marks is played in the same way, and differs only in its stake.
    return { bid, isMade, worth: bid.amount < ALL_POINTS ? worth : expectedWorth(this.utility, bid, Number(isMade)) };
  }

  private trialsFor(bid: MoveOf<'bid'>): ContractTrials {
    const key = `${bid.seat} ${bid.amount} ${bid.special}`;
    const trials = this.contracts.get(key) ?? new ContractTrials(this.view, bid);
    this.contracts.set(key, trials);
    return trials;
  }
}
