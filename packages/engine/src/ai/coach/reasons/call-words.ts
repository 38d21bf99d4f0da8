// Puts the outcomes of two calls into words.

import { highBid } from '../../../match/auction.ts';
import type { MoveOf } from '../../../match/state.ts';
import type { View } from '../../../match/view.ts';
import { ALL_POINTS, marksFor } from '../../../rules/bids.ts';
import { type Declaration, DIFFERENCES } from '../../../rules/declarations.ts';
import { isDouble } from '../../../rules/dominoes.ts';
import { partnerOf } from '../../../rules/seats.ts';
import { capital, percent } from '../../../text.ts';
import { marksWantedIn } from '../../auction/sense.ts';
import { bestBy } from '../../search/appraisal.ts';
import { type CallOutcome, type HolderResult, isLastToCall } from './call-outcomes.ts';
import { about, numberInWords, unproven, withFrequency } from './frequency.ts';
import { holdingInWords } from './hand-words.ts';
import { countInWords, declarationName, type Sentences } from './names.ts';
import type { BySide } from './playouts.ts';

/** What is known of a call before the auction is played out. */
export type PlannedCall = Pick<CallOutcome, 'call' | 'plan' | 'chance'>;

/** Only a chance below this is said to be "only" so much. */
const POOR = 0.6;
/** A reason mentions that the opponents outbid a bid only if they do so at least this often. */
const OFTEN_OUTBID = 0.15;
/** The least difference between two shares that is worth telling. */
const CLEAR_FALL = 0.04;

/** Every kind of nello goes by one name here, since the hand has been described under its own. */
function variantOf(plan: Declaration | undefined): string | undefined {
  if (plan && DIFFERENCES[plan].nello) return 'nello';
  return plan && DIFFERENCES[plan].nearestSeven ? 'sevens' : undefined;
}

/** A bid of nello or sevens goes by that name, unless it is set beside another of its kind. */
export function callName({ call, plan }: PlannedCall, other?: PlannedCall): string {
  if (call.type === 'pass') return 'a pass';
  if (call.special) return `a ${call.special}`;
  const variant = variantOf(plan);
  return variant && variant !== variantOf(other?.plan) ? variant : String(call.amount);
}

export function holdingFor(view: View, { call, plan }: PlannedCall): string {
  if (plan) return holdingInWords(view, plan);
  return `You hold ${countInWords(view.hands[call.seat]!.filter(isDouble).length, 'double')} to back the trump that partner names.`;
}

const bidOf = ({ call }: PlannedCall) => call as MoveOf<'bid'>;

const marksOf = (bid: PlannedCall) => marksFor(bidOf(bid).amount);

const branchOf = ({ branches }: CallOutcome, wanted: HolderResult['holder']) =>
  branches.find(({ holder }) => holder === wanted);

const shareOf = (outcome: CallOutcome, holder: HolderResult['holder']) => branchOf(outcome, holder)?.share ?? 0;

/** "you make 31 about 64% of the time". */
export function makes(bid: PlannedCall, isOnly = false): string {
  const stake = marksOf(bid) > 1 ? `, for ${countInWords(marksOf(bid), 'mark')}` : '';
  return `you make ${callName(bid)} ${about(bid.chance, isOnly)} of the time${stake}`;
}

/**
 * Says how often a bid is made, and also how often it is outbid, if that is common. Otherwise its chance of being made
 * would seem to contradict its chance of winning the hand.
 */
function makesUnlessOutbid(bid: CallOutcome, isOnly = false): string {
  const outbid = unproven(shareOf(bid, 'opponents'));
  if (outbid < OFTEN_OUTBID) return makes(bid, isOnly);
  return `${makes(bid, isOnly)}, ${isOnly ? 'and' : 'though'} the opponents ${withFrequency('outbid it', outbid)}`;
}

/** Describes one way for a pass to turn out. `isAgainst` is true if that way counts against the pass. */
function afterPass(view: View, { holder, share, wins }: HolderResult, isAgainst: boolean): string {
  const standing = highBid(view.bids);
  const isPartners = standing?.seat === partnerOf(view.turn!);
  const howOften = (predicate: string) => withFrequency(predicate, isLastToCall(view) ? 1 : unproven(share));
  const rate = `${about(wins, isAgainst)} of the time`;
  if (holder === 'nobody') return `If you pass, the hand ${howOften('gets thrown in')}, and nobody scores.`;
  if (holder === 'partner')
    return `If you pass, partner ${howOften(isPartners ? 'keeps the bid' : 'gets the bid')}, and makes it ${rate}.`;
  return `If you pass, the opponents ${howOften(standing && !isPartners ? 'keep the bid' : 'get the bid')}, and you set them ${rate}.`;
}

/** The way for a pass to turn out that gains most on playing the bid, or with a `sign` of -1 loses most. */
function tellingBranch(pass: CallOutcome, bid: CallOutcome, sign: number): HolderResult {
  const played = branchOf(bid, 'mover') ?? bid;
  return bestBy(pass.branches, ({ share, worth }) => sign * share * (worth - played.worth));
}

function bidOverPass(view: View, bid: CallOutcome, pass: CallOutcome): Sentences {
  const branch = tellingBranch(pass, bid, -1);
  const isStretch = bid.chance < 0.5;
  const verdict = isStretch ? 'That is a stretch, but a pass is worse' : 'That is worth a bid';
  return [
    holdingFor(view, bid),
    `${verdict}: ${makesUnlessOutbid(bid)}.`,
    afterPass(view, branch, branch.wins < bid.chance),
  ];
}

function passOverBid(view: View, pass: CallOutcome, bid: CallOutcome): Sentences {
  const branch = tellingBranch(pass, bid, 1);
  return [
    holdingFor(view, bid),
    `A pass does better: ${makesUnlessOutbid(bid, bid.chance < Math.min(POOR, branch.wins))}.`,
    afterPass(view, branch, false),
  ];
}

/** A bid and a pass that do about as well as each other. */
export function evenWithPass(view: View, bid: CallOutcome, pass: CallOutcome): Sentences {
  const likeliest = bestBy(pass.branches, ({ share }) => share);
  return [holdingFor(view, bid), `${capital(makesUnlessOutbid(bid))}.`, afterPass(view, likeliest, false)];
}

/** How much more often the lower bid is taken away than the higher, if it is by `least` or more. */
function outbidding({ better, worse }: BySide<CallOutcome>, least: number): Sentences {
  const fall = (holder: HolderResult['holder']) => shareOf(worse, holder) - shareOf(better, holder);
  const takers = (['opponents', 'partner'] as const).filter((each) => fall(each) >= least);
  if (takers.length === 0) return [];
  // If both take it away, the reason names whichever loses more hands by doing so.
  const holder = bestBy(takers, (each) => fall(each) * (1 - branchOf(worse, each)!.wins));
  const outbids = holder === 'opponents' ? 'the opponents outbid you' : 'partner takes the bid from you';
  return [
    `If you bid only ${bidOf(worse).amount}, ${outbids} ${about(shareOf(worse, holder))} of the time.`,
    `At ${bidOf(better).amount} that falls to ${percent(shareOf(better, holder))}.`,
  ];
}

/** Whether the better bid is higher, and yet plays for no more marks and is no easier to make. */
const isJump = ({ better, worse }: BySide<CallOutcome>): boolean =>
  bidOf(better).amount > bidOf(worse).amount && marksOf(better) === marksOf(worse) && better.chance <= worse.chance;

function whyHigher(bids: BySide<CallOutcome>): Sentences {
  const { better, worse } = bids;
  if (isJump(bids)) return outbidding(bids, CLEAR_FALL);
  if (marksOf(better) === marksOf(worse)) return [];
  const stakes = `${callName(better, worse)} wins ${countInWords(marksOf(better), 'mark')}, and ${callName(worse, better)} only ${numberInWords(marksOf(worse))}`;
  return [`Play for more: ${stakes}.`, ...outbidding(bids, 2 * OFTEN_OUTBID)];
}

function whyLower(view: View, { better, worse }: BySide<CallOutcome>): Sentences {
  const low = callName(better, worse);
  const high = callName(worse, better);
  const isPlain = worse.plan !== undefined && !variantOf(worse.plan);
  if (marksOf(worse) > marksOf(better)) {
    const risk = `${bidOf(worse).special ? capital(high) : `A bid of ${bidOf(worse).amount}`} risks ${countInWords(marksOf(worse), 'mark')}`;
    return marksWantedIn(view) <= marksOf(better)
      ? [`${risk}, and you need only ${numberInWords(marksWantedIn(view))} to win the match.`]
      : [`${risk}, and ${low} only ${numberInWords(marksOf(better))}.`];
  }
  if (!isPlain || bidOf(better).amount >= ALL_POINTS) return [];
  const spare = (bid: PlannedCall) => ALL_POINTS - bidOf(bid).amount;
  return [
    isLastToCall(view) && 'Nobody can outbid you, so bid no more than you must.',
    `At ${low} you can afford to lose ${spare(better)} ${spare(better) === 1 ? 'point' : 'points'}, and at ${high} ${spare(worse) ? `only ${spare(worse)}` : 'none'}.`,
  ];
}

/** What tells two bids apart, with no verdict. */
function contrast(view: View, bids: BySide<CallOutcome>): Sentences {
  const { better, worse } = bids;
  const hasOwnTrump = worse.plan && worse.plan !== better.plan && !variantOf(worse.plan);
  const other = callName(worse, better) + (hasOwnTrump ? ` with ${declarationName(worse.plan!)}` : '');
  const isOnly = worse.chance < better.chance - CLEAR_FALL;
  const chances =
    percent(better.chance) === percent(worse.chance) && !hasOwnTrump
      ? `You make either ${about(better.chance)} of the time.`
      : `You make ${callName(better, worse)} ${about(better.chance)} of the time, and ${other} ${about(worse.chance, isOnly)}.`;
  const isOutbidMore =
    shareOf(better, 'opponents') - shareOf(worse, 'opponents') >= OFTEN_OUTBID && better.worth > worse.worth;
  const isHigher = bidOf(better).amount > bidOf(worse).amount;
  return [
    ...(isHigher ? whyHigher(bids) : whyLower(view, bids)),
    chances,
    isOutbidMore && `The opponents outbid ${bidOf(better).amount} more often, but that costs you less.`,
  ];
}

function bidOverBid(view: View, bids: BySide<CallOutcome>): Sentences {
  // The facts about a jump cut both ways, so the words must say which way the balance tips.
  const verdict = isJump(bids) && `It pays to bid ${callName(bids.better, bids.worse)}.`;
  return [holdingFor(view, bids.better), verdict, ...contrast(view, bids)];
}

/** Two bids that do about as well as each other. */
export function evenBids(view: View, bids: BySide<CallOutcome>): Sentences {
  return [holdingFor(view, bids.better), ...contrast(view, bids)];
}

export function whyTheCall(view: View, outcomes: BySide<CallOutcome>): Sentences {
  const { better, worse } = outcomes;
  if (better.call.type === 'pass') return passOverBid(view, better, worse);
  return worse.call.type === 'pass' ? bidOverPass(view, better, worse) : bidOverBid(view, outcomes);
}
