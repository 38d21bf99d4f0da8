import { contractFor, highBid } from '../../match/auction.ts';
import type { Call, MoveOf } from '../../match/state.ts';
import type { View } from '../../match/view.ts';
import { ALL_POINTS } from '../../rules/bids.ts';
import { type Declaration, DIFFERENCES } from '../../rules/declarations.ts';
import { setOf } from '../../rules/domino-set.ts';
import { SEATS, seatAfter, seatIndex } from '../../rules/seats.ts';
import { networks } from '../learnt/networks.ts';
import { isSameMove } from '../same-move.ts';
import { type Appraisal, type Inquiry, ledBy, topBy } from './appraisal.ts';
import { lengthFavour, shortlist } from './appraise-declarations.ts';
import { ContractTrials } from './contract-trials.ts';
import { ImaginedDeals } from './imagined-deals.ts';
import { QuickBidder } from './quick-bidder.ts';
import { type Ending, race } from './race.ts';

const WORK = 3_000_000;
/** Bids worth a look besides the lowest: each of these is the first that leaves less count to lose. */
const STEPS_UP = [31, 32, 35, 36, ALL_POINTS];
/** The glance that a bid needs to be tried at all, if it is the lowest and if it is not. */
const [WORTH_TRYING, WORTH_RAISING] = [0.2, 0.45];
/** A second trump is tried if it looks this nearly as good as the first. */
const RIVAL_TRUMP = 0.1;
/** A partner does not forgive nello or a plunge that was likelier to fail than not, whatever the score. */
const VARIANT_NEEDS = 0.55;
/** Few hands can plunge or splash, so one that seems able to was often lucky. It is tried again in so many deals. */
const SECOND_LOOK = 500;
/** What a bid must gain over passing, and a higher bid over a lower. The best of many trials flatters itself. */
const [FOR_PASSING, FOR_EACH_STEP] = [0.02, 0.004];

const THROWN_IN: Ending = { worth: 0, isMade: false };

interface Option {
  readonly move: Call;
  readonly plan?: Declaration;
}

function optionsIn(view: View, bidder: QuickBidder, including: Inquiry['including']): Option[] {
  const hand = setOf(view.hands[view.turn!]!);
  const lowest = view.legal.find(({ type }) => type === 'bid');
  return (view.legal as Call[]).flatMap((move): Option[] => {
    if (move.type === 'pass' || move.special) return [{ move }];
    const isNeeded = move === view.legal[0] || isSameMove(move, including);
    if (!isNeeded && move !== lowest && move.amount <= ALL_POINTS && !STEPS_UP.includes(move.amount)) return [];
    const glance = (plan: Declaration) => networks().judge.chance(hand, plan, move.amount, false);
    const plans = shortlist(hand, bidder.declarations(view.bids, move.amount), move.amount, false, 2);
    const first = glance(plans[0]!);
    if (!isNeeded && first < (move === lowest ? WORTH_TRYING : WORTH_RAISING)) return [];
    return plans.filter((plan) => glance(plan) > first - RIVAL_TRUMP).map((plan) => ({ move, plan }));
  });
}

function isRashVariant({ move, plan, chance, doubt }: Appraisal): boolean {
  const { nello, nearestSeven } = plan ? DIFFERENCES[plan] : DIFFERENCES.follow_me;
  if (move.type !== 'bid' || !(move.special || nello || nearestSeven)) return false;
  return chance - doubt < VARIANT_NEEDS;
}

/**
 * Each call is tried in the deals that fit the calls so far: the later seats bid, and the hand is played out.
 * The choice comes first. A bid's `chance` is that of making it, if it stands.
 */
export function appraiseCalls(view: View, { random, effort, including }: Inquiry): Appraisal[] {
  const bidder = new QuickBidder(view.rules);
  const hand = setOf(view.hands[view.turn!]!);
  const options = optionsIn(view, bidder, including);
  const deals = new ImaginedDeals(view, bidder, random);
  const trials = new ContractTrials(view, deals);

  function playOut(bid: MoveOf<'bid'>, earlier: readonly Call[], plan?: Declaration): Ending {
    const declarersHand = deals.hands[seatIndex(contractFor(bid).declarer)]!;
    return trials.play(bid, plan ?? bidder.prospect(declarersHand, earlier, bid.amount, !!bid.special).declaration);
  }

  function endingAfter({ move, plan }: Option): Ending {
    const calls = [...view.bids, move];
    for (let seat = seatAfter(move.seat); calls.length < SEATS.length; seat = seatAfter(seat)) {
      calls.push(bidder.call(seat, deals.hands[seatIndex(seat)]!, calls));
    }
    const winning = highBid(calls);
    if (!winning) return THROWN_IN;
    const ending = playOut(winning, calls.slice(0, calls.indexOf(winning)), winning === move ? plan : undefined);
    if (move.type === 'pass' || winning === move) return ending;
    return { worth: ending.worth, isMade: playOut(move, view.bids, plan).isMade };
  }

  function bearsSecondLook({ move }: Appraisal): boolean {
    if (move.type !== 'bid' || !move.special) return true;
    let [made, all] = [0, 0];
    for (let deal = 0; deal < SECOND_LOOK; deal++) {
      const weight = deals.next();
      all += weight;
      if (playOut(move, view.bids).isMade) made += weight;
    }
    return made / all >= VARIANT_NEEDS;
  }

  const favourOf = ({ move, plan }: Pick<Appraisal, 'move' | 'plan'>) =>
    move.type === 'pass'
      ? FOR_PASSING
      : (plan ? lengthFavour(hand, plan) : 0) - FOR_EACH_STEP * Math.sqrt(view.legal.indexOf(move));
  const work = options.length > 1 ? WORK * effort : 0;
  const standings = race(
    deals,
    options.map(favourOf),
    work,
    (runner) => endingAfter(options[runner]!),
    (runner) => isSameMove(options[runner]!.move, including),
  );
  const appraisals = standings.map((standing, runner) => ({ ...standing, ...options[runner]! }));
  const sound = appraisals.filter((appraisal) => appraisal.move === view.legal[0] || !isRashVariant(appraisal));
  const ranked = topBy(sound, sound.length, (appraisal) => appraisal.worth + favourOf(appraisal));
  return ledBy(ranked.find(bearsSecondLook)!, appraisals);
}
