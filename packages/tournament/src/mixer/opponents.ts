// Spreads a round's opponents, by local search.
import type { History, Seating } from './history.ts';

/** A partner again is worse than any number of opponents again, and worse still for each earlier time. */
const costOfPartner = (times: number) => (times > 0 ? 1e7 + 1e5 * times : 0);

const TRIES_A_PLAYER = 300;

/**
 * Swaps partnerships between tables at random, and also single players if partners may change. A swap is kept unless it
 * makes matters worse. Meeting an opponent costs the square of the times met, which evens those out.
 */
export function withOpponentsSpread(
  { partnered, opposed }: History,
  seating: Seating,
  { mayChangePartners }: { readonly mayChangePartners: boolean },
  random: () => number,
): Seating {
  const seats = [...seating.seats];
  const playerIn = (seat: number) => seats[seat] as number;
  const tableOf = (seat: number) => Math.floor(seat / 4);
  const anySeat = () => Math.floor(random() * seats.length);

  function costAt(table: number): number {
    const first = 4 * table;
    const timesMet = (one: number, other: number) => opposed.of(playerIn(first + one), playerIn(first + other));
    const timesPaired = (one: number) => partnered.of(playerIn(first + one), playerIn(first + one + 1));
    const opponents = timesMet(0, 2) ** 2 + timesMet(0, 3) ** 2 + timesMet(1, 2) ** 2 + timesMet(1, 3) ** 2;
    return opponents + costOfPartner(timesPaired(0)) + costOfPartner(timesPaired(2));
  }

  function swap(one: number, other: number, withPartners: boolean): void {
    const player = playerIn(one);
    seats[one] = playerIn(other);
    seats[other] = player;
    // Partners' seats differ in their last bit.
    if (withPartners) swap(one ^ 1, other ^ 1, false);
  }

  for (let tries = 0; tries < TRIES_A_PLAYER * seats.length; tries++) {
    const one = anySeat();
    const other = anySeat();
    const before = costAt(tableOf(one)) + costAt(tableOf(other));
    const withPartners = !mayChangePartners || random() < 0.5;
    swap(one, other, withPartners);
    if (costAt(tableOf(one)) + costAt(tableOf(other)) > before) swap(one, other, withPartners);
  }
  return { ...seating, seats };
}
