import { COUNT, type DominoSet, lowest, sizeOf } from '../rules/domino-set.ts';
import type { SeatIndex } from '../rules/seats.ts';
import { powerRow } from '../rules/tables.ts';
import type { SearchTables } from './search-tables.ts';

/** Points that a seat's side takes with its trumps, whoever leads and however anyone plays. */
export function sureTrumpPoints({ trumps, beaters }: SearchTables, held: Int32Array, seat: SeatIndex): number {
  const own = held[seat]! & trumps;
  const partners = held[seat ^ 2]! & trumps;
  if ((own | partners) === 0) return 0;
  const left = held[seat ^ 1]! & trumps;
  const right = held[seat ^ 3]! & trumps;
  let count = 0;
  let unbeatable: DominoSet = 0;
  for (let rest = own | partners; rest; rest &= rest - 1) {
    const trump = lowest(rest);
    if (beaters[powerRow(trump) + trump]! & (left | right)) continue;
    unbeatable |= rest & -rest;
    count += COUNT[trump]!;
  }
  // A trump loses only to a higher one, so those that outnumber the opponents' take a trick each.
  const longest = Math.max(sizeOf(own), sizeOf(partners));
  return count + Math.max(sizeOf(own & unbeatable), sizeOf(partners & unbeatable), longest - sizeOf(left | right));
}

/** Points that the leader's side takes at once, by leading dominoes that neither opponent can beat. */
export function sureLeadPoints(tables: SearchTables, held: Int32Array, seat: SeatIndex): number {
  const { trumps, beaters } = tables;
  const left = held[seat ^ 1]!;
  const right = held[seat ^ 3]!;
  const others = left | right | held[seat ^ 2]!;
  let points = 0;
  let rounds = 0;
  for (let rest = held[seat]! & trumps; rest; rest &= rest - 1) {
    const trump = lowest(rest);
    if (beaters[powerRow(trump) + trump]! & others) continue;
    points += 1 + COUNT[trump]!;
    rounds++;
  }
  if (rounds < sizeOf(left & trumps) || rounds < sizeOf(right & trumps) || rounds < sizeOf(held[seat ^ 2]! & trumps))
    return points;
  for (let rest = held[seat]! & ~trumps; rest; rest &= rest - 1) {
    const domino = lowest(rest);
    if ((beaters[powerRow(domino) + domino]! & others & ~trumps) === 0) points += 1 + COUNT[domino]!;
  }
  return points;
}
