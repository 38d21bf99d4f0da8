// Plays two calls out in the same imagined deals: the rest of the auction, and then the hand.
import type { Call, MoveOf } from '../../../match/state.ts';
import type { View } from '../../../match/view.ts';
import type { Declaration } from '../../../rules/declarations.ts';
import { partnerOf, SEATS, teamOf } from '../../../rules/seats.ts';
import { expectedWorth } from '../../auction/expected-worth.ts';
import { appraiseTrumps } from '../../search/appraise-declarations.ts';
import { type AuctionEnding, AuctionTrials } from '../../search/auction-trials.ts';
import { callFigures } from '../../search/call-figures.ts';
import { contractChances, dealsAt, viewAfterWinning } from '../../search/played-chances.ts';
import { utilityIn } from '../../search/utility.ts';
import { type BySide, bySide, randomIn, type Sampling } from './playouts.ts';

/** A bid that wins this share of the auctions is as good as sure to stand. */
const STANDS = 0.9;

const HOLDERS = ['mover', 'partner', 'opponents', 'nobody'] as const;

/** Who has the bid when the auction is over. */
type Holder = (typeof HOLDERS)[number];

interface Result {
  /** The chance that the mover's side wins the hand. A hand that is thrown in counts as half, as the next is even. */
  readonly wins: number;
  /** The utility to the mover's side, which is about 1 for winning a mark and -1 for losing one. */
  readonly worth: number;
}

/** How the hand goes in the deals where the bid ends with one holder. */
export interface HolderResult extends Result {
  readonly holder: Holder;
  /** The share of all the deals. */
  readonly share: number;
}

export interface CallOutcome extends Result {
  readonly call: Call;
  /** For a plain bid, what the bidder would name. */
  readonly plan?: Declaration;
  /** For a bid, the chance of making it if it wins the auction. */
  readonly chance: number;
  readonly branches: readonly HolderResult[];
}

type Figures = Pick<CallOutcome, 'plan' | 'chance'>;

interface WeightedEnding extends AuctionEnding {
  readonly weight: number;
}

const isPlainBid = (call: Call): call is MoveOf<'bid'> => call.type === 'bid' && !call.special;

export const isLastToCall = ({ bids }: View): boolean => bids.length === SEATS.length - 1;

export const plainBidsIn = ({ legal }: View): MoveOf<'bid'>[] => (legal as Call[]).filter(isPlainBid);

/** A bid's plan and its chance. A pass has neither. */
export function bidFigures(view: View, call: Call, { effort = 1 }: Sampling): Figures {
  if (call.type === 'pass') return { chance: 0 };
  const { chance, plan } = callFigures(view, call, effort);
  return { chance: chance!, plan };
}

/** Two bids with the same trump are played in the same deals, so that the higher never looks the likelier. */
function figuresBeside(view: View, call: Call, other: Call, known: Figures, effort: number): Figures {
  if (!isPlainBid(call) || !isPlainBid(other)) return bidFigures(view, call, { effort });
  const plan = appraiseTrumps(view, call, { effort })[0]!.move.declaration;
  if (plan !== known.plan) return { plan, chance: contractChances(viewAfterWinning(view, call), effort)(call, plan) };
  const chance = contractChances(viewAfterWinning(view, other), effort)(call, plan);
  return { plan, chance: call.amount > other.amount ? Math.min(chance, known.chance) : Math.max(chance, known.chance) };
}

function holderOf({ seat }: Call, { bid }: AuctionEnding): Holder {
  if (!bid) return 'nobody';
  if (bid.seat === seat) return 'mover';
  return bid.seat === partnerOf(seat) ? 'partner' : 'opponents';
}

const weightOf = (endings: readonly WeightedEnding[]) => endings.reduce((sum, { weight }) => sum + weight, 0);

function resultOf({ seat }: Call, endings: readonly WeightedEnding[]): Result {
  const mean = (measure: (ending: AuctionEnding) => number) =>
    endings.reduce((sum, ending) => sum + ending.weight * measure(ending), 0) / weightOf(endings);
  return {
    wins: mean(({ bid, isMade }) => (bid ? Number(isMade === (teamOf(bid.seat) === teamOf(seat))) : 0.5)),
    worth: mean(({ worth }) => worth),
  };
}

function outcomeOf(view: View, call: Call, figures: Figures, endings: readonly WeightedEnding[]): CallOutcome {
  const branches = HOLDERS.flatMap((holder) => {
    const held = endings.filter((ending) => holderOf(call, ending) === holder);
    if (held.length === 0) return [];
    const share = weightOf(held) / weightOf(endings);
    if (call.type === 'pass' || holder !== 'mover' || share < STANDS)
      return [{ holder, share, ...resultOf(call, held) }];
    // Such a bid wins the hand about as often as it is made, so a second estimate would only contradict the first.
    return [{ holder, share, wins: figures.chance, worth: expectedWorth(utilityIn(view), call, figures.chance) }];
  });
  const mean = (measure: keyof Result) => branches.reduce((sum, branch) => sum + branch.share * branch[measure], 0);
  return { call, ...figures, branches, wins: mean('wins'), worth: mean('worth') };
}

export function playCallsOut(view: View, calls: BySide<Call>, sampling: Sampling): BySide<CallOutcome> {
  const { effort = 1 } = sampling;
  const better = bidFigures(view, calls.better, sampling);
  const figures = { better, worse: figuresBeside(view, calls.worse, calls.better, better, effort) };
  const trials = new AuctionTrials(view, randomIn(view, sampling));
  const deals = Array.from({ length: dealsAt(effort) }, () => {
    const weight = trials.next();
    return bySide((side) => ({ weight, ...trials.play(calls[side], figures[side].plan) }));
  });
  const endingsAfter = bySide((side) => deals.map((deal) => deal[side]));
  return bySide((side) => outcomeOf(view, calls[side], figures[side], endingsAfter[side]));
}
