import { highBid } from '../../match/auction.ts';
import type { Call } from '../../match/state.ts';
import { LOWEST_BID } from '../../rules/bids.ts';
import { partnerOf, SEATS } from '../../rules/seats.ts';

/** What a call says about the caller's hand, in the few kinds that the networks tell apart. */
const KINDS = {
  /** A pass that most hands would make, or a call that a record does not give. */
  saysLittle: 0,
  declinesToOpen: 1,
  declinesToCompete: 2,
  opensLast: 3,
  opens: 4,
  competes: 5,
  bidsHigh: 6,
  bidsVeryHigh: 7,
} as const;

export const CALL_KINDS = Object.keys(KINDS).length;

const HIGH_BID = 32;
const VERY_HIGH_BID = 36;

export function kindOfCall(call: Call, earlier: readonly Call[]): number {
  const standing = highBid(earlier);
  if (call.type === 'pass') {
    if (call.assumed) return KINDS.saysLittle;
    if (!standing) return KINDS.declinesToOpen;
    const isCheap = standing.seat !== partnerOf(call.seat) && standing.amount < HIGH_BID;
    return isCheap ? KINDS.declinesToCompete : KINDS.saysLittle;
  }
  if (call.amount >= HIGH_BID) return call.amount >= VERY_HIGH_BID ? KINDS.bidsVeryHigh : KINDS.bidsHigh;
  if (call.amount > LOWEST_BID) return KINDS.competes;
  return earlier.length === SEATS.length - 1 && !call.assumed ? KINDS.opensLast : KINDS.opens;
}
