// What a view says of the hand in play.
import type { Domino, Seat, View } from '@42/engine';

export const playsIn = ({ tricks, trick }: View) => [...tricks.flatMap(({ plays }) => plays), ...trick];

export const movesMadeIn = (view: View): number =>
  view.bids.length + Number(!!view.contract?.declaration) + playsIn(view).length;

/** All seven, if the view shows that seat's hand. */
export const dealtTo = (seat: Seat, view: View): Domino[] => [
  ...(view.hands[seat] ?? []),
  ...playsIn(view).flatMap((play) => (play.seat === seat ? play.domino : [])),
];
