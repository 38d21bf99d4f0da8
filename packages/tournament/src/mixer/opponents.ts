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

  const costOfMeeting = (one: number, other: number) => opposed.of(playerIn(one), playerIn(other)) ** 2;
  const costOfSide = (seat: number) => costOfPartner(partnered.of(playerIn(seat), playerIn(seat + 1)));

  function costAt(table: number): number {
    const ours = 4 * table;
    const theirs = ours + 2;
    let cost = costOfSide(ours) + costOfSide(theirs);
    for (let seat = ours; seat < theirs; seat++) cost += costOfMeeting(seat, theirs) + costOfMeeting(seat, theirs + 1);
    return cost;
  }

  function swap(one: number, other: number, withPartners: boolean): void {
    const player = playerIn(one);
    seats[one] = playerIn(other);
    seats[other] = player;
    // Partners' seats differ in their last bit.
    if (withPartners) swap(one ^ 1, other ^ 1, false);
  }

  const costs = Array.from({ length: seats.length / 4 }, (_, table) => costAt(table));
  let isFaultless = !costs.some(Boolean);
  for (let tries = 0; !isFaultless && tries < TRIES_A_PLAYER * seats.length; tries++) {
    const one = anySeat();
    const other = anySeat();
    const before = (costs[tableOf(one)] as number) + (costs[tableOf(other)] as number);
    const withPartners = !mayChangePartners || random() < 0.5;
    swap(one, other, withPartners);
    const costAtOne = costAt(tableOf(one));
    const costAtOther = costAt(tableOf(other));
    if (costAtOne + costAtOther > before) swap(one, other, withPartners);
    else {
      costs[tableOf(one)] = costAtOne;
      costs[tableOf(other)] = costAtOther;
      isFaultless = !costs.some(Boolean);
    }
  }
  return { ...seating, seats };
}
