import { SEATS, type Seat } from '@42/engine';

export const bySeat = <Value>(valueFor: (seat: Seat) => Value): Record<Seat, Value> =>
  Object.fromEntries(SEATS.map((seat) => [seat, valueFor(seat)])) as Record<Seat, Value>;
