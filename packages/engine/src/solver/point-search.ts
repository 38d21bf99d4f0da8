// A null-window alpha-beta search, in negamax form, for every declaration in which both sides want points. Each node
// asks whether the side to move can take `need` of the `pot` points that are left, and returns a bound, as a `Probe`
// does.
//
// A bundler turns each small shared function into a variable, which V8 must load and check at every call. So the search
// makes few such calls: it shifts bits itself, and passes the hands clockwise from the seat to move, not by seat.
import {
  COUNT,
  countIn,
  type DominoIndex,
  type DominoSet,
  leastCountIn,
  mostCountIn,
  only,
  sizeOf,
} from '../rules/domino-set.ts';
import { acrossFrom, leftOf, placesFrom, rightOf, sameSide } from '../rules/seats.ts';
import { NO_LEAD, powerRow, winningPlace } from '../rules/tables.ts';
import {
  bestLeadOf,
  boundsAt,
  clearBounds,
  lowerOf,
  NOTHING_PROVED,
  packBounds,
  storeBounds,
  upperOf,
} from './bounds.ts';
import { searchLastTwoTricks, takesLastTrick } from './last-tricks.ts';
import { likeliestFollow, noteGoodLead, orderLeads } from './move-order.ts';
import type { OpenPosition, Probe } from './position.ts';
import { beatersOfAll, hasEquivalent, repliesTo, type SearchTables, searchTablesFor } from './search-tables.ts';
import { sureLeadPoints, sureTrumpPoints } from './sure-points.ts';

const LAST_PLACE = 3;

// Where the seat that is winning the trick sits, in places clockwise from the seat to move.
const ON_THE_LEFT = 1;
const ACROSS = 2;
const ON_THE_RIGHT = 3;

let tables: SearchTables;

function searchLead(
  own: DominoSet,
  left: DominoSet,
  partner: DominoSet,
  right: DominoSet,
  need: number,
  pot: number,
): number {
  if (need <= 0) return 0;
  if (need > pot) return pot;
  const allButOne = own & (own - 1);
  if (allButOne === 0) return takesLastTrick(tables, own, partner, left | right) ? pot : 0;
  if ((allButOne & (allButOne - 1)) === 0) return searchLastTwoTricks(tables, own, left, partner, right, need, pot);
  const others = left | partner | right;
  const bounds = boundsAt(own, others);
  let lower = lowerOf(bounds);
  let upper = upperOf(bounds);
  if (bounds === NOTHING_PROVED) {
    const { trumps } = tables;
    upper = pot - sureTrumpPoints(tables, left & trumps, right & trumps, (own | partner) & trumps);
    if (upper < need) return upper;
    lower = Math.max(
      sureTrumpPoints(tables, own & trumps, partner & trumps, (left | right) & trumps),
      sureLeadPoints(tables, own, left, partner, right),
    );
  }
  if (lower >= need) return lower;
  if (upper < need) return upper;

  const bestBefore = bestLeadOf(bounds);
  const leads = orderLeads(tables, own, left, partner, right, bestBefore);
  let most = lower;
  let tried = 0;
  for (let next = 0; leads[next] !== NO_LEAD; next++) {
    const lead = leads[next]!;
    if (tried && hasEquivalent(tables, lead, tried, others)) continue;
    tried |= 1 << lead;
    const kept = own ^ (1 << lead);
    const stake = 1 + COUNT[lead]!;
    const points =
      pot - searchFollow(left, partner, right, kept, 1, lead, lead, ON_THE_RIGHT, stake, pot - need + 1, pot);
    if (points >= need) {
      noteGoodLead(own, lead);
      storeBounds(own, others, packBounds(points, upper, lead));
      return points;
    }
    most = Math.max(most, points);
  }
  storeBounds(own, others, packBounds(lower, most, bestBefore));
  return most;
}

/** `holder` is where the seat sits that is winning the trick so far, with `best`. `stake` is the trick's points so far. */
function searchFollow(
  own: DominoSet,
  left: DominoSet,
  partner: DominoSet,
  right: DominoSet,
  place: number,
  lead: DominoIndex,
  best: DominoIndex,
  holder: number,
  stake: number,
  need: number,
  pot: number,
): number {
  const suit = tables.followers[lead]!;
  const legal = repliesTo(suit, own);
  const takers = tables.beaters[powerRow(lead) + best]!;

  // These are the dominoes after which the seat's side can take this trick, whatever the next seat plays.
  let winning = legal;
  const threats = place < LAST_PLACE ? repliesTo(suit, left) & takers : 0;
  if (threats || holder !== ACROSS) {
    const overThem = threats ? beatersOfAll(tables, lead, threats) : takers;
    const partnerCanWin = place === 1 && (repliesTo(suit, partner) & overThem) !== 0;
    if (!partnerCanWin) winning &= overThem;
  }
  // This trick alone may decide whether the side reaches `need`.
  const bound = winning ? stake + mostCountIn(winning) : pot - stake - leastCountIn(legal);
  if (winning ? bound >= need : bound < need) return bound;

  let most = 0;
  let tried = 0;
  for (let rest = legal; rest && most < need; ) {
    const domino = likeliestFollow(rest, winning, takers, tables.trumps);
    rest ^= 1 << domino;
    if (tried && hasEquivalent(tables, domino, tried, left | partner | right | (1 << lead) | (1 << best))) continue;
    tried |= 1 << domino;
    const kept = own ^ (1 << domino);
    const takes = (takers & (1 << domino)) !== 0;
    const worth = stake + COUNT[domino]!;
    const potAfter = pot - worth;
    let points: number;
    if (place < LAST_PLACE) {
      const nextBest = takes ? domino : best;
      const nextHolder = takes ? ON_THE_RIGHT : holder - 1;
      const theirNeed = pot - need + 1;
      points =
        pot - searchFollow(left, partner, right, kept, place + 1, lead, nextBest, nextHolder, worth, theirNeed, pot);
    } else if (takes) {
      points = worth + searchLead(kept, left, partner, right, need - worth, potAfter);
    } else if (holder === ACROSS) {
      points = worth + searchLead(partner, right, kept, left, need - worth, potAfter);
    } else if (holder === ON_THE_LEFT) {
      points = potAfter - searchLead(left, partner, right, kept, potAfter - need + 1, potAfter);
    } else {
      points = potAfter - searchLead(right, kept, left, partner, potAfter - need + 1, potAfter);
    }
    most = Math.max(most, points);
  }
  return most;
}

export function pointProbe(position: OpenPosition): Probe {
  const { turn, bidder } = position;
  tables = searchTablesFor(position.declaration);
  clearBounds();
  const held = Array.from(position.held);
  const hand = held[turn]!;
  const onTable = position.trick.reduce((set, domino) => set | only(domino), 0);
  const pot = sizeOf(hand) + countIn(held[0]! | held[1]! | held[2]! | held[3]! | onTable);
  const leader = (turn - position.trick.length) & 3;
  return (domino, need) => {
    const trick = [...position.trick, domino];
    const bestPlace = winningPlace(tables, trick);
    const winner = (leader + bestPlace) & 3;
    const stake = 1 + countIn(onTable | only(domino));
    const isFull = trick.length > LAST_PLACE;
    const mover = isFull ? winner : leftOf(turn);
    const isBidder = sameSide(mover, bidder);
    const moverNeeds = isBidder ? need : pot - need + 1;
    held[turn] = hand ^ only(domino);
    const hands = [held[mover]!, held[leftOf(mover)]!, held[acrossFrom(mover)]!, held[rightOf(mover)]!] as const;
    const holder = placesFrom(mover, winner);
    const points = isFull
      ? stake + searchLead(...hands, moverNeeds - stake, pot - stake)
      : searchFollow(...hands, trick.length, trick[0]!, trick[bestPlace]!, holder, stake, moverNeeds, pot);
    return isBidder ? points : pot - points;
  };
}
