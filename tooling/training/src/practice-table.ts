import { type Declaration, type Rules, SEATS } from '@42/engine';
import { type Call, type DominoSet, type Hand, legalCalls, type MoveOf, seatIndex, sideOf } from '@42/engine/internal';
import {
  Bidder,
  type CallJudge,
  callsToConsider,
  chooseCall,
  drawNoise,
  type HandJudge,
  type NetworkPolicy,
  Prospects,
  type SampledPair,
  termsOf,
  type Utility,
} from '@42/engine/internal/ai';
import { randomHands } from './chance.ts';
import { blankPosition } from './inputs.ts';
import { type BiddingStyle, ordinaryCall, randomBiddingStyle } from './ordinary-bidder.ts';

export interface Players {
  readonly policy: NetworkPolicy;
  readonly ordinary: NetworkPolicy;
  readonly judge: HandJudge;
  readonly callJudge: CallJudge;
}

/** How often the opponents are ordinary players. */
const ORDINARY_OPPONENTS = 0.75;
/** How often a seat on the learning side bids like an ordinary player. */
const ORDINARY_PARTNER = 0.15;

/** A side's utility at a level score: the marks that it wins or loses. */
const utilityFor =
  (side: number): Utility =>
  ({ bidder, marks }, isMade) =>
    (sideOf(seatIndex(bidder)) === side) === isMade ? marks : -marks;

const position = blankPosition();

/** One deal and its players, in which any auction can be tried. North calls first. */
export class PracticeTable {
  readonly hands: DominoSet[];
  /** The seats whose calls are learnt from. */
  readonly learningSeats: readonly number[];
  /** One bidder for each side. */
  readonly bidders: readonly Bidder[];
  /** The other side, if it is a pair of ordinary players. */
  readonly opponents: SampledPair | undefined;
  private readonly prospects: Prospects;
  private readonly policy: NetworkPolicy;
  private readonly styles: (BiddingStyle | undefined)[];
  private readonly results = new Map<string, boolean>();

  constructor(rules: Rules, { policy, ordinary, judge, callJudge }: Players, random: () => number) {
    const side = Number(random() < 0.5);
    const isSparring = random() < ORDINARY_OPPONENTS;
    this.hands = randomHands(random);
    this.prospects = new Prospects(rules, judge);
    this.bidders = [0, 1].map((each) => new Bidder(this.prospects, callJudge, utilityFor(each)));
    this.policy = policy;
    this.learningSeats = [side, side + 2];
    this.styles = SEATS.map((_, seat) =>
      (sideOf(seat) === side ? random() < ORDINARY_PARTNER : isSparring) ? randomBiddingStyle(random) : undefined,
    );
    this.opponents = isSparring ? { seat: 1 - side, player: ordinary, noise: drawNoise(random) } : undefined;
  }

  legalAfter(earlier: readonly Call[]): Call[] {
    // A partial hand is enough, because `legalCalls` reads only the calls so far and the doubles dealt.
    const hand = { bids: earlier, dealt: this.hands as readonly DominoSet[] } as Hand;
    return legalCalls(this.prospects.rules, hand, SEATS[earlier.length]!);
  }

  callAfter(earlier: readonly Call[]): Call {
    const seat = earlier.length;
    const hand = this.hands[seat]!;
    const style = this.styles[seat];
    const legal = this.legalAfter(earlier);
    if (style) return ordinaryCall(style, this.prospects, hand, earlier, legal);
    const calls = callsToConsider(this.prospects, hand, earlier, legal);
    if (calls.length === 1) return calls[0]!;
    const valued = calls.map((call) => this.bidders[sideOf(seat)]!.value(hand, earlier, call));
    return chooseCall(valued, earlier).move;
  }

  /** The whole auction that begins with these calls. */
  finish(begun: readonly Call[]): Call[] {
    const calls = [...begun];
    while (calls.length < SEATS.length) calls.push(this.callAfter(calls));
    return calls;
  }

  declarationFor(bid: MoveOf<'bid'>, calls: readonly Call[]): Declaration {
    const seat = seatIndex(bid.seat);
    return this.prospects.of(this.hands[seat]!, calls.slice(0, seat), bid.amount).declaration;
  }

  isMade(bid: MoveOf<'bid'>, calls: readonly Call[]): boolean {
    const seat = seatIndex(bid.seat);
    const declaration = this.declarationFor(bid, calls);
    const terms = termsOf(declaration, seat, bid.amount);
    const key = `${seat} ${terms.target} ${declaration}`;
    const isMade =
      this.results.get(key) ?? this.policy.playOut(position.start(terms, this.hands), this.opponents).isMade;
    this.results.set(key, isMade);
    return isMade;
  }
}
