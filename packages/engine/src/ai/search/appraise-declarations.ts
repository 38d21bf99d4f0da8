import { highBid } from '../../match/auction.ts';
import { isSameMove } from '../../match/same-move.ts';
import type { MoveOf } from '../../match/state.ts';
import type { View } from '../../match/view.ts';
import { ALL_POINTS } from '../../rules/bids.ts';
import { DOUBLES, setOf, sizeOf } from '../../rules/domino-set.ts';
import { expectedWorth } from '../auction/expected-worth.ts';
import { isPlausible } from '../learnt/hand-judge.ts';
import { networks } from '../learnt/networks.ts';
import { rankingsFor } from '../rankings.ts';
import { type Appraisal, type SearchRequest, topBy } from './appraisal.ts';
import { ContractTrials } from './contract-trials.ts';
import { ImaginedDeals } from './imagined-deals.ts';
import { contractChances, randomFor, viewAfterWinning } from './played-chances.ts';
import { utilityIn } from './utility.ts';
import { Weighing } from './weighing.ts';

export interface TrumpAppraisal extends Appraisal {
  readonly move: MoveOf<'declare'>;
}

const MAX_TRIED = 4;
/** A trump that is worth this much less than the best will do. */
const TOLERANCE = 0.04;
/** Between equal chances, people name the suit that they are long in. */
const BONUS_PER_TRUMP = 0.006;

/** The usual error of the hand judge's chance, as measured against play-outs. */
const USUAL_DOUBT = 0.04;
/**
 * The hand judge's error on the contracts that it seldom met in training: an implausible trump, a bid of all the
 * points, and follow-me with three doubles or more.
 */
const RARE_DOUBT = 0.075;

/** Appraises the likeliest declarations, with the chosen one first and the rest from best to worst. */
export function appraiseDeclarations(view: View, request: Omit<SearchRequest, 'random'>): TrumpAppraisal[] {
  const { effort, including, wantsChance } = request;
  const bid = highBid(view.bids)!;
  const hand = setOf(view.hands[view.turn!]!);
  const utility = utilityIn(view);
  const stake = Math.abs(expectedWorth(utility, bid, 1) - expectedWorth(utility, bid, 0));
  const deals = new ImaginedDeals(view, randomFor(view));
  const trials = new ContractTrials(view, bid);

  const options = (view.legal as MoveOf<'declare'>[]).map((move) => {
    const { declaration } = move;
    const { trumps } = rankingsFor(declaration);
    const isLikely = isPlausible(hand, declaration);
    const chance = isLikely ? networks().judge.chance(hand, declaration, bid.amount, !!bid.special, view.rules) : 0;
    const isRare = !isLikely || bid.amount >= ALL_POINTS || (!trumps && sizeOf(hand & DOUBLES) >= 3);
    return {
      move,
      chance,
      estimate: expectedWorth(utility, bid, chance),
      doubt: stake * (isRare ? RARE_DOUBT : USUAL_DOUBT),
      margin: -BONUS_PER_TRUMP * sizeOf(hand & trumps),
      play: () => trials.play(deals.hands, declaration).worth,
    };
  });
  const likeliest = topBy(options, MAX_TRIED, ({ chance }) => chance);
  const tried = likeliest.filter(({ chance }, place) => place === 0 || chance > 0);
  const weighing = new Weighing(deals);
  const chosen = weighing.choose(tried, TOLERANCE, effort);

  const graded = options.find(({ move }) => isSameMove(move, including));
  const standingOf = weighing.standings(chosen, graded, effort);
  const chanceOf = wantsChance ? contractChances(view, effort) : undefined;
  const appraisalOf = (option: typeof chosen): TrumpAppraisal => ({
    move: option.move,
    chance: chanceOf?.(bid, option.move.declaration) ?? option.chance,
    ...standingOf(option),
  });
  const others = options.filter((option) => option !== chosen && (option === graded || tried.includes(option)));
  return [appraisalOf(chosen), ...topBy(others.map(appraisalOf), others.length, ({ chance }) => chance)];
}

/** Appraises the trumps that the mover could name after winning with this plain bid. */
export const appraiseTrumps = (view: View, bid: MoveOf<'bid'>, request: Omit<SearchRequest, 'random'>) =>
  appraiseDeclarations(viewAfterWinning(view, bid), request);
