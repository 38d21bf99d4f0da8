// Points that a side takes whatever anyone plays. They bound a position's value before it is searched.
import { COUNT, countIn, type DominoSet, highest, sizeOf } from '../rules/domino-set.ts';
import type { SearchTables } from './search-tables.ts';

/** Points that the side of `own` and `partner` takes with its trumps, whoever leads. Each set holds trumps only. */
export function sureTrumpPoints(
  { overLead }: SearchTables,
  own: DominoSet,
  partner: DominoSet,
  opponents: DominoSet,
): number {
  let unbeatable = own | partner;
  if (unbeatable === 0) return 0;
  for (let rest = opponents; rest && unbeatable; ) {
    const trump = highest(rest);
    rest ^= 1 << trump;
    unbeatable &= overLead[trump]!;
  }
  // A trump loses only to a higher one, so those that outnumber the opponents' take a trick each.
  const outnumbering = Math.max(sizeOf(own), sizeOf(partner)) - sizeOf(opponents);
  if (unbeatable === 0) return Math.max(0, outnumbering);
  return countIn(unbeatable) + Math.max(sizeOf(own & unbeatable), sizeOf(partner & unbeatable), outnumbering);
}

/** Points that the leader takes at once, by leading dominoes that nobody can beat. */
export function sureLeadPoints(
  { trumps, overLead }: SearchTables,
  own: DominoSet,
  left: DominoSet,
  partner: DominoSet,
  right: DominoSet,
): number {
  const others = left | partner | right;
  let points = 0;
  let rounds = 0;
  for (let rest = own & trumps; rest; ) {
    const trump = highest(rest);
    rest ^= 1 << trump;
    if (overLead[trump]! & others) continue;
    points += 1 + COUNT[trump]!;
    rounds++;
  }
  const leavesTrumpsOut =
    (others & trumps) !== 0 &&
    (rounds < sizeOf(left & trumps) || rounds < sizeOf(right & trumps) || rounds < sizeOf(partner & trumps));
  if (leavesTrumpsOut) return points;
  for (let rest = own & ~trumps; rest; ) {
    const domino = highest(rest);
    rest ^= 1 << domino;
    if ((overLead[domino]! & others & ~trumps) === 0) points += 1 + COUNT[domino]!;
  }
  return points;
}
