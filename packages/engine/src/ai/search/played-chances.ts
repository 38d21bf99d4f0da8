// The chances that the coach prints for a contract. A hint and the adviser take them from here, so they always agree.
import { contractFor } from '../../match/auction.ts';
import { seededRandom } from '../../match/deal.ts';
import type { Call, MoveOf } from '../../match/state.ts';
import type { View } from '../../match/view.ts';
import type { Declaration } from '../../rules/declarations.ts';
import { setOf } from '../../rules/domino-set.ts';
import { SEATS, seatAfter } from '../../rules/seats.ts';
import { declarationsOpen } from '../contracts.ts';
import { AuctionTrials } from './auction-trials.ts';
import { ContractTrials } from './contract-trials.ts';
import { ImaginedDeals } from './imagined-deals.ts';

const MIN_DEALS = 40;
/** Enough deals to tell a chance to within about four percentage points. */
const USUAL_DEALS = 600;

export const dealsAt = (effort: number): number => Math.max(MIN_DEALS, Math.round(USUAL_DEALS * effort));

/**
 * The random numbers for valuing a call or a trump. They are seeded by the mover's own hand, so that a close choice
 * falls the same way for the bot, a hint, the adviser and a review.
 */
export const randomFor = ({ hands, turn }: View): (() => number) => seededRandom(setOf(hands[turn!]!));

/** What the mover would see after making this plain bid, if the others passed. */
export function viewAfterWinning(view: View, bid: MoveOf<'bid'>): View {
  const bids: Call[] = [...view.bids, bid];
  while (bids.length < SEATS.length) bids.push({ type: 'pass', seat: seatAfter(bids.at(-1)!.seat) });
  const open = declarationsOpen(view.rules, bids, bid.amount, false);
  const legal = open.map((declaration) => ({ type: 'declare', seat: bid.seat, declaration }) as const);
  return { ...view, phase: 'declaring', bids, contract: contractFor(bid), legal };
}

/**
 * Returns a function that gives a contract's chance, for a seat that is to name trump. Every contract is played in the
 * same deals (common random numbers), so that the chances compare fairly.
 */
export function contractChances(view: View, effort: number) {
  const imagined = new ImaginedDeals(view, randomFor(view));
  const deals = Array.from({ length: dealsAt(effort) }, () => ({
    weight: imagined.next(),
    hands: imagined.hands.slice(),
  }));
  const weigh = (some: typeof deals) => some.reduce((sum, { weight }) => sum + weight, 0);
  return (bid: MoveOf<'bid'>, declaration: Declaration): number => {
    const trials = new ContractTrials(view, bid);
    return weigh(deals.filter(({ hands }) => trials.play(hands, declaration).isMade)) / weigh(deals);
  };
}

/**
 * The chance that `bid` is made if it wins the auction after `call`. This is for a bid whose trump another seat names:
 * the one that stands after a pass, or a plunge or a splash.
 */
export function chanceIfItStands(view: View, call: Call, bid: MoveOf<'bid'>, effort: number): number {
  const trials = new AuctionTrials(view, randomFor(view));
  let made = 0;
  let stood = 0;
  for (let deal = 0; deal < dealsAt(effort); deal++) {
    const weight = trials.next();
    const ending = trials.play(call);
    if (ending.bid !== bid) continue;
    stood += weight;
    if (ending.isMade) made += weight;
  }
  return stood && made / stood;
}
