import {
  apply,
  createMatch,
  type Domino,
  endsOf,
  type Match,
  type Rules,
  randomDeal,
  seatAfter,
  viewFor,
} from '@42/engine';
import { chooseMove } from '@42/engine/ai';
import { isDouble } from '@42/engine/internal';

export type HandKind = (hand: readonly Domino[]) => boolean;

export const anyHand: HandKind = () => true;

export const withDoubles =
  (least: number): HandKind =>
  (hand) =>
    hand.filter(isDouble).length >= least;

/** Six dominoes or more that carry a blank or a one. */
export const fitForNello: HandKind = (hand) => hand.filter((domino) => Math.min(...endsOf(domino)) <= 1).length >= 6;

/** A random seat is to call with a hand of this kind, and has a choice. Club players have made the earlier calls. */
export function situationFor(rules: Rules, isWanted: HandKind, random: () => number): Match {
  for (;;) {
    const seat = seatAfter('north', Math.floor(4 * random()));
    const deal = randomDeal(random);
    if (!isWanted(deal.hands[seat])) continue;
    let match = apply(createMatch(rules), deal);
    for (let view = viewFor(match, 'open'); view.turn !== seat; view = viewFor(match, 'open'))
      match = apply(match, chooseMove(view, { level: 'medium', random }));
    if (viewFor(match, seat).legal.length > 1) return match;
  }
}
