import type { Domino, Seat, View } from '@42/engine';
import { playsIn } from '@42/engine/internal';

/** The seven dominoes that the seat was dealt, if the view shows that seat's hand. */
export const dealtTo = (seat: Seat, view: View): Domino[] => [
  ...(view.hands[seat] ?? []),
  ...playsIn(view).flatMap((play) => (play.seat === seat ? play.domino : [])),
];
