// Sums up a hand as a bidder does, by its trumps, doubles and offs.
import type { View } from '../../../match/view.ts';
import { beatersOfLead } from '../../../rules/beaters.ts';
import { type Declaration, DIFFERENCES } from '../../../rules/declarations.ts';
import { DOUBLES, type DominoSet, indexesIn, setOf, sizeOf } from '../../../rules/domino-set.ts';
import { endsOf } from '../../../rules/dominoes.ts';
import { listOf } from '../../../rules/rule-error.ts';
import { distanceFromSeven } from '../../../rules/tricks.ts';
import { rankingsFor } from '../../rankings.ts';
import { offsIn } from '../offs.ts';
import { numberInWords } from './frequency.ts';
import { countInWords, declarationName } from './names.ts';

/** What the mover's hand holds under a declaration. */
export function holdingIn(view: View, declaration: Declaration) {
  const hand = setOf(view.hands[view.turn!]!);
  const rankings = rankingsFor(declaration, view.rules);
  const trumps: DominoSet = hand & rankings.trumps;
  return {
    trumps,
    hasTrumps: rankings.trumps !== 0,
    /** How many trumps nobody else can beat. */
    top: indexesIn(trumps).filter((trump) => !(beatersOfLead(rankings, trump) & ~hand)).length,
    doubles: sizeOf(hand & DOUBLES & ~trumps),
    offs: offsIn(hand, declaration, view.rules).length,
  };
}

const ofYours = (count: number) => `${count ? numberInWords(count) : 'none'} of your dominoes`;

export function nearSeven(view: View): string {
  const count = view.hands[view.turn!]!.filter((domino) => distanceFromSeven(domino) <= 1).length;
  return `${ofYours(count)} ${count === 1 ? 'totals' : 'total'} six, seven or eight`;
}

/** For example: "With fives you hold four trumps (with the top two), one other double and two offs." */
export function holdingInWords(view: View, declaration: Declaration): string {
  const { nello, nearestSeven } = DIFFERENCES[declaration];
  if (nearestSeven) return `For sevens, ${nearSeven(view)}.`;
  if (nello) {
    const low = view.hands[view.turn!]!.filter((domino) => Math.min(...endsOf(domino)) <= 1).length;
    return `For ${declarationName(declaration)}, ${ofYours(low)} ${low === 1 ? 'has' : 'have'} a blank or a one.`;
  }
  const { trumps, hasTrumps, top, doubles, offs } = holdingIn(view, declaration);
  const highest = top > 0 ? ` (with the ${top === 1 ? 'highest' : `top ${numberInWords(top)}`})` : '';
  const holdings = [
    hasTrumps &&
      countInWords(sizeOf(trumps), 'trump') + (top > 2 && top === sizeOf(trumps) ? ' (all at the top)' : highest),
    doubles > 0 && countInWords(doubles, trumps & DOUBLES ? 'other double' : 'double'),
    countInWords(offs, 'off'),
  ].filter((holding) => holding !== false);
  return `With ${declarationName(declaration)} you hold ${listOf(holdings, 'and')}.`;
}
