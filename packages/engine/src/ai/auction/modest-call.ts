import { highBid, standingAmount } from '../../match/auction.ts';
import type { Call } from '../../match/state.ts';
import type { View } from '../../match/view.ts';
import { ALL_POINTS, variantAmount } from '../../rules/bids.ts';
import { partnerOf } from '../../rules/seats.ts';

type Auction = Pick<View, 'rules' | 'legal' | 'bids' | 'turn'>;

/** Makes the lowest bid that the hand is worth, or else passes. It never outbids partner. */
export function modestCall(view: Auction, isWorth: (amount: number) => boolean): Call {
  const { rules, bids, turn } = view;
  const legal = view.legal as readonly Call[];
  if (highBid(bids)?.seat === partnerOf(turn!) || standingAmount(bids) >= ALL_POINTS) return legal[0]!;
  const plainBids = legal.flatMap((move) => (move.type === 'bid' && !move.special ? [move] : []));
  const wanted = plainBids.filter(
    ({ amount }, index) => index === 0 || [ALL_POINTS, variantAmount(rules)].includes(amount),
  );
  return wanted.find(({ amount }) => isWorth(amount)) ?? legal[0]!;
}
