// Gives each call the networks' estimate of its worth, the standard error of that estimate (its doubt), and the margin
// by which it must beat the other calls. The doubts were measured against large numbers of play-outs.
import { highBid, shakerIsForced } from '../../match/auction.ts';
import type { Call, MoveOf } from '../../match/state.ts';
import type { View } from '../../match/view.ts';
import { ALL_POINTS, LOWEST_BID, marksFor, variantAmount } from '../../rules/bids.ts';
import { type Declaration, DIFFERENCES, isVariant } from '../../rules/declarations.ts';
import { DOUBLES, type DominoSet, setOf, sizeOf } from '../../rules/domino-set.ts';
import { partnerOf, SEATS } from '../../rules/seats.ts';
import { networks } from '../learnt/networks.ts';
import { bestBy } from '../search/appraisal.ts';
import { type Utility, utilityIn } from '../search/utility.ts';
import type { Option } from '../search/weighing.ts';
import { Bidder, type Valuation } from './bidder.ts';
import { expectedWorth } from './expected-worth.ts';
import { Prospects } from './prospects.ts';
import { BID_MARGIN, callsToConsider, marksWantedIn, STEP_MARGIN } from './sense.ts';

export type CallEstimate = Omit<Option, 'play'> & Omit<Valuation, 'worth'>;

/** The usual errors of the networks' worths, for each mark at stake. */
const DOUBTS = {
  /** While nobody has bid, and others have yet to call. */
  opening: 0.04,
  /** Over a bid, or in the last seat. */
  deciding: 0.085,
  /** A pass that leaves a high bid standing, or any call with five doubles or more. */
  rare: 0.13,
  /** A plunge or a splash. */
  special: 0.25,
  /** A bid of all the points with doubles enough to mislead the hand judge. */
  misleading: 0.35,
  /** Any other bid of all the points, or a pass that leaves one standing. */
  costly: 0.2,
};
/** From this amount up, a standing bid is rare. */
const HIGH_BID = 35;
const MANY_DOUBLES = 5;
/**
 * With this many doubles the hand judge often misses the best trump, and underrates a bid of all the points, whether
 * it is for doubles as trump or for nello.
 */
export const DOUBLES_TO_MISLEAD = 4;
/** By how much play-outs usually put a bid above the networks' worth, for each mark at stake. */
const CORRECTIONS = {
  /** The networks overrate a bid after three passes, since they learnt among players who pass only with poor hands. */
  afterThreePasses: -0.16,
  allPoints: -0.03,
  nello: 0.07,
};
/** How often a plunge or a splash is made, by the number of doubles that it shows. No network judges one. */
const CHANCE_WITH_DOUBLES = [0, 0, 0, 0.33, 0.45, 0.48, 0.53, 0.53];
/** The hand judge can underrate nello by so much that it is a contender from this chance up. */
const CHANCE_TO_TRY_VARIANT = 0.25;

/** What a bid must gain if it outbids partner. */
const PARTNER_MARGIN = 0.1;
/** What a sacrifice must gain. That is a bid which is likelier to be set than made. */
const SACRIFICE_MARGIN = 0.07;
/** What a bid must gain if it stakes more marks than it needs to. */
const STAKE_MARGIN = 0.1;
/** The hand judge gives at least this chance to nearly every hand that makes 30 four times in five. */
const CHANCE_TO_ALWAYS_OPEN = 0.7;

export class CallEstimates {
  private readonly view: View;
  private readonly hand: DominoSet;
  private readonly doubles: number;
  private readonly utility: Utility;
  private readonly bidder: Bidder;

  constructor(view: View) {
    this.view = view;
    this.hand = setOf(view.hands[view.turn!]!);
    this.doubles = sizeOf(this.hand & DOUBLES);
    this.utility = utilityIn(view);
    this.bidder = new Bidder(new Prospects(view.rules, networks().judge), networks().callJudge, this.utility);
  }

  /**
   * The calls to choose among: the pass, one bid of points, and each bid of marks. Bids of points differ so little from
   * each other that the networks choose among them better than a few hundred play-outs could.
   */
  contenders(): CallEstimate[] {
    const { view, hand } = this;
    const legal = view.legal as Call[];
    const usual = callsToConsider(this.bidder.prospects, hand, view.bids, legal, marksWantedIn(view));
    const plain = legal.filter((call): call is MoveOf<'bid'> => call.type === 'bid' && !call.special);
    const variant = plain.find(({ amount }) => amount >= variantAmount(view.rules));
    const isContender = (call: Call) =>
      call.type === 'pass' ||
      call.special ||
      call === plain[0] ||
      usual.includes(call) ||
      (this.doubles >= DOUBLES_TO_MISLEAD && call.amount >= ALL_POINTS) ||
      (call === variant && this.mightMakeVariant(call));
    const calls = legal.filter(isContender).map((call) => this.of(call));
    const ofPoints = calls.filter(({ move }) => move.type === 'bid' && move.amount < ALL_POINTS);
    if (ofPoints.length === 0) return calls;
    const best = bestBy(ofPoints, (call) => call.estimate - call.margin - STEP_MARGIN * ofPoints.indexOf(call));
    return calls.filter((call) =>
      call.move.type === 'pass' ? !this.mustOpen() : call === best || !ofPoints.includes(call),
    );
  }

  of(move: Call): CallEstimate {
    const { worth, chance, plan } = this.value(move);
    return {
      move,
      chance,
      plan,
      estimate: move.type === 'bid' && plan ? worth + marksFor(move.amount) * this.correctionFor(move, plan) : worth,
      doubt: this.doubtOf(move),
      isCostly: move.type === 'bid' && move.amount >= ALL_POINTS,
      margin: move.type === 'bid' ? this.marginFor(move, chance) : 0,
    };
  }

  private mightMakeVariant({ amount }: MoveOf<'bid'>): boolean {
    const { declaration, chance } = this.bidder.prospects.of(this.hand, this.view.bids, amount);
    return isVariant(declaration) && chance >= CHANCE_TO_TRY_VARIANT;
  }

  private correctionFor({ amount }: MoveOf<'bid'>, plan: Declaration): number {
    const { bids } = this.view;
    if (DIFFERENCES[plan].nello) return CORRECTIONS.nello;
    if (bids.length === SEATS.length - 1 && !highBid(bids)) return CORRECTIONS.afterThreePasses;
    return amount >= ALL_POINTS ? CORRECTIONS.allPoints : 0;
  }

  private value(move: Call): Valuation {
    if (move.type === 'pass' || !move.special) return this.bidder.value(this.hand, this.view.bids, move);
    const chance = CHANCE_WITH_DOUBLES[this.doubles]!;
    return { move, chance, worth: expectedWorth(this.utility, move, chance) };
  }

  private doubtOf(move: Call): number {
    const { bids } = this.view;
    const standing = highBid(bids)?.amount ?? 0;
    if (move.type === 'bid' && move.amount >= ALL_POINTS) return marksFor(move.amount) * this.doubtPerMark(move);
    if (move.type === 'pass' && standing >= ALL_POINTS) return marksFor(standing) * DOUBTS.costly;
    if (move.type === 'pass' && standing >= HIGH_BID) return DOUBTS.rare;
    if (this.doubles >= MANY_DOUBLES) return DOUBTS.rare;
    return standing > 0 || bids.length === SEATS.length - 1 ? DOUBTS.deciding : DOUBTS.opening;
  }

  private doubtPerMark(bid: MoveOf<'bid'>): number {
    if (bid.special) return DOUBTS.special;
    return this.doubles >= DOUBLES_TO_MISLEAD ? DOUBTS.misleading : DOUBTS.costly;
  }

  private marginFor(bid: MoveOf<'bid'>, chance: number): number {
    const { rules, bids, legal } = this.view;
    const least = legal.find((move) => move.type === 'bid')!;
    const forStake = marksFor(bid.amount) > marksFor(least.amount) ? STAKE_MARGIN : 0;
    if (shakerIsForced(rules, bids)) return forStake;
    if (highBid(bids)?.seat === partnerOf(bid.seat)) return Math.max(forStake, PARTNER_MARGIN);
    return Math.max(forStake, chance < 0.5 ? SACRIFICE_MARGIN : BID_MARGIN);
  }

  /** A pass with a fine hand often does nearly as well as a bid, but no partner would understand it. */
  private mustOpen(): boolean {
    const { view, hand } = this;
    if (highBid(view.bids)) return false;
    const { chance } = this.bidder.prospects.of(hand, view.bids, LOWEST_BID);
    return chance >= CHANCE_TO_ALWAYS_OPEN || this.doubles >= MANY_DOUBLES;
  }
}
