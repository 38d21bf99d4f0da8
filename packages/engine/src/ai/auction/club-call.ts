import { highBid, standingAmount } from '../../match/auction.ts';
import type { Call } from '../../match/state.ts';
import type { View } from '../../match/view.ts';
import { ALL_POINTS, variantAmount } from '../../rules/bids.ts';
import { setOf } from '../../rules/domino-set.ts';
import { partnerOf } from '../../rules/seats.ts';
import { networks } from '../learnt/networks.ts';
import { Prospects } from './prospects.ts';
import { callsToConsider, marksWantedIn } from './sense.ts';

/** The chance that a club player wants for the lowest bid that would do. */
const CHANCE_TO_BID = 0.62;
/** The chance that a club player wants for a higher bid than is needed, or for all the points. */
const CHANCE_TO_JUMP = 0.7;
/** The chance that a club player wants for staking more marks than are needed, or for outbidding partner. */
const CHANCE_TO_RAISE_STAKE = 0.85;

/**
 * Bids what the hand is worth, as a club player does: the highest of the usual bids that it is likely enough to make.
 * It outbids partner only to stake more marks.
 */
export function clubCall(view: View): Call {
  const { rules, bids } = view;
  const hand = setOf(view.hands[view.turn!]!);
  const prospects = new Prospects(rules, networks().judge);
  const isPartners = highBid(bids)?.seat === partnerOf(view.turn!);
  const least = view.legal.find((move) => move.type === 'bid');

  function isWorth(call: Call): boolean {
    if (call.type === 'pass') return true;
    const { chance } = prospects.of(hand, bids, call.amount);
    if (isPartners) return call.amount > ALL_POINTS && chance >= CHANCE_TO_RAISE_STAKE;
    if (call.amount > variantAmount(rules) || standingAmount(bids) >= ALL_POINTS)
      return chance >= CHANCE_TO_RAISE_STAKE;
    return chance >= (call === least && call.amount < ALL_POINTS ? CHANCE_TO_BID : CHANCE_TO_JUMP);
  }

  const calls = callsToConsider(prospects, hand, bids, view.legal as Call[], marksWantedIn(view));
  return calls.findLast(isWorth) ?? calls[0]!;
}
