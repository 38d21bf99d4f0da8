import {
  DECLARATIONS,
  type Declaration,
  type Domino,
  isTrump,
  type Rules,
  suitsOf,
  trickWinner,
  type View,
} from '@42/engine';

const beats = (domino: Domino, lead: Domino, declaration: Declaration, rules: Rules): boolean =>
  trickWinner(
    [
      { seat: 'north', domino: lead },
      { seat: 'east', domino },
    ],
    declaration,
    rules,
  ) === 'east';

/** Trumps, then each suit from the doubles and sixes down, the strongest of each first. */
export function sortHand(hand: readonly Domino[], { contract, rules }: View): Domino[] {
  const declaration = contract?.declaration ?? 'follow_me';
  const group = (domino: Domino) => {
    const [suit] = suitsOf(domino, declaration);
    return isTrump(domino, declaration) ? DECLARATIONS.length : suit ? DECLARATIONS.indexOf(suit) : 0;
  };
  const strength = (a: Domino, b: Domino) =>
    Number(beats(b, a, declaration, rules)) - Number(beats(a, b, declaration, rules));
  return hand.toSorted((a, b) => group(b) - group(a) || strength(a, b) || b.localeCompare(a));
}

export const movedTo = (order: readonly Domino[], domino: Domino, place: number): Domino[] =>
  order.filter((other) => other !== domino).toSpliced(Math.max(0, place), 0, domino);

/** By suit, or in the player's own order. A domino that comes back to the hand, and is not in that order, goes last. */
export function arrangeHand(hand: readonly Domino[], view: View, own: readonly Domino[] = []) {
  return [
    ...own.filter((domino) => hand.includes(domino)),
    ...sortHand(hand, view).filter((domino) => !own.includes(domino)),
  ];
}
