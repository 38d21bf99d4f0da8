import { highBid } from '../../match/auction.ts';
import type { Call } from '../../match/state.ts';
import type { View } from '../../match/view.ts';
import { type Declaration, DIFFERENCES, isTrump } from '../../rules/declarations.ts';
import { isDouble } from '../../rules/dominoes.ts';
import { partnerOf } from '../../rules/seats.ts';
import { distanceFromSeven } from '../../rules/tricks.ts';

const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? '' : 's'}`;

export function reasonToDeclare(view: View, declaration: Declaration): string {
  const hand = view.hands[view.turn!]!;
  const { nello, nearestSeven, ownSuitWins } = DIFFERENCES[declaration];
  if (nello)
    return `For nello, ${hand.filter((domino) => /[01]/.test(domino)).length} of your dominoes carry a blank or a one.`;
  if (nearestSeven)
    return `For sevens, ${hand.filter((domino) => distanceFromSeven(domino) <= 1).length} of your dominoes total six, seven or eight.`;
  const doubles = hand.filter((domino) => isDouble(domino) && !isTrump(domino, declaration)).length;
  if (!ownSuitWins) return `With no trump, nobody can trump in, and you hold ${counted(doubles, 'double')}.`;
  const trumps = counted(hand.filter((domino) => isTrump(domino, declaration)).length, 'trump');
  return `With ${declaration} as trump you hold ${trumps}${doubles > 0 ? ` and ${counted(doubles, 'double')} on the side` : ''}.`;
}

export function reasonToCall(view: View, call: Call, plan: Declaration | undefined): string {
  if (plan) return reasonToDeclare(view, plan);
  if (call.type === 'bid')
    return `You hold ${view.hands[call.seat]!.filter(isDouble).length} doubles to back whatever partner names.`;
  if (view.legal.length === 1) return 'No higher bid is possible.';
  if (highBid(view.bids)?.seat === partnerOf(call.seat))
    return 'Partner has the high bid, so your dominoes can help without outbidding it.';
  return 'The bot expects no bid with this hand to do clearly better than a pass.';
}
