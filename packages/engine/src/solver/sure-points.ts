import { beatersOfLead } from '../rules/beaters.ts';
import { COUNT, type DominoSet, lowest, only, sizeOf, withoutLowest } from '../rules/domino-set.ts';
import { acrossFrom, leftOf, rightOf, type SeatIndex } from '../rules/seats.ts';
import type { SearchTables } from './search-tables.ts';

/** Points that a seat's side takes with its trumps, whoever leads and however anyone plays. */
export function sureTrumpPoints(tables: SearchTables, held: Int32Array, seat: SeatIndex): number {
  const { trumps } = tables;
  const own = held[seat]! & trumps;
  const partners = held[acrossFrom(seat)]! & trumps;
  if ((own | partners) === 0) return 0;
  const left = held[leftOf(seat)]! & trumps;
  const right = held[rightOf(seat)]! & trumps;
  let count = 0;
  let unbeatable: DominoSet = 0;
  for (let rest = own | partners; rest; rest = withoutLowest(rest)) {
    const trump = lowest(rest);
    if (beatersOfLead(tables, trump) & (left | right)) continue;
    unbeatable |= only(trump);
    count += COUNT[trump]!;
  }
  // A trump loses only to a higher one, so those that outnumber the opponents' take a trick each.
  const longest = Math.max(sizeOf(own), sizeOf(partners));
  return count + Math.max(sizeOf(own & unbeatable), sizeOf(partners & unbeatable), longest - sizeOf(left | right));
}

/** Points that the leader's side takes at once, by leading dominoes that neither opponent can beat. */
export function sureLeadPoints(tables: SearchTables, held: Int32Array, seat: SeatIndex): number {
  const { trumps } = tables;
  const left = held[leftOf(seat)]!;
  const right = held[rightOf(seat)]!;
  const others = left | right | held[acrossFrom(seat)]!;
  let points = 0;
  let rounds = 0;
  for (let rest = held[seat]! & trumps; rest; rest = withoutLowest(rest)) {
    const trump = lowest(rest);
    if (beatersOfLead(tables, trump) & others) continue;
    points += 1 + COUNT[trump]!;
    rounds++;
  }
  if (
    rounds < sizeOf(left & trumps) ||
    rounds < sizeOf(right & trumps) ||
    rounds < sizeOf(held[acrossFrom(seat)]! & trumps)
  )
    return points;
  for (let rest = held[seat]! & ~trumps; rest; rest = withoutLowest(rest)) {
    const domino = lowest(rest);
    if ((beatersOfLead(tables, domino) & others & ~trumps) === 0) points += 1 + COUNT[domino]!;
  }
  return points;
}
