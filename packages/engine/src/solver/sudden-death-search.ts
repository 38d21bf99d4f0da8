// A null-window alpha-beta search for nello and sevens, which end at the first trick that the wrong side takes. Each
// node returns a bound, as a `Probe` does.
import { ALL_POINTS } from '../rules/bids.ts';
import { DIFFERENCES } from '../rules/declarations.ts';
import { COUNT, type DominoIndex, highest, only, withoutHighest } from '../rules/domino-set.ts';
import { isSet } from '../rules/goals.ts';
import { acrossFrom, type SeatIndex, sameSide } from '../rules/seats.ts';
import { NO_LEAD, playable, tablesFor, winningPlace } from '../rules/tables.ts';
import { boundsAt, clearBounds, lowerOf, packBounds, storeBounds, upperOf } from './bounds.ts';
import type { OpenPosition, Probe } from './position.ts';

export function suddenDeathProbe(position: OpenPosition): Probe {
  const { declaration, rules, bidder } = position;
  const tables = tablesFor(declaration, rules);
  const isNello = DIFFERENCES[declaration].nello === true;
  const goal = { target: ALL_POINTS, nello: isNello };
  const seats = [0, 1, 2, 3].filter((seat) => !isNello || seat !== acrossFrom(bidder));
  const held = Int32Array.from(position.held, (hand, seat) => (seats.includes(seat) ? hand : 0));
  const after = (seat: SeatIndex, places: number) => seats[(seats.indexOf(seat) + places) % seats.length]!;
  const isBidder = (seat: SeatIndex) => sameSide(seat, bidder);
  clearBounds();

  function play(seat: SeatIndex, before: readonly DominoIndex[], domino: DominoIndex, need: number): number {
    const trick = [...before, domino];
    const next = after(seat, 1);
    held[seat]! ^= only(domino);
    const points = trick.length < seats.length ? choose(next, trick, need) : takeTrick(next, trick, need);
    held[seat]! ^= only(domino);
    return points;
  }

  function takeTrick(leader: SeatIndex, trick: readonly DominoIndex[], need: number): number {
    const winner = after(leader, winningPlace(tables, trick));
    const worth = trick.reduce((points, domino) => points + COUNT[domino]!, 1);
    const taken = isBidder(winner) ? worth : 0;
    return isSet(goal, taken, worth - taken) || held[winner] === 0 ? taken : taken + lead(winner, need - taken);
  }

  function lead(seat: SeatIndex, need: number): number {
    const own = held[seat]!;
    const others = (held[0]! | held[1]! | held[2]! | held[3]!) ^ own;
    const bounds = boundsAt(own, others);
    const lower = lowerOf(bounds);
    const upper = upperOf(bounds);
    if (lower >= need) return lower;
    if (upper < need) return upper;
    const points = choose(seat, [], need);
    storeBounds(own, others, points >= need ? packBounds(points, upper, NO_LEAD) : packBounds(lower, points, NO_LEAD));
    return points;
  }

  function choose(seat: SeatIndex, trick: readonly DominoIndex[], need: number): number {
    // In nello it is the defenders who want the bidder to take points.
    const wantsMore = isBidder(seat) !== isNello;
    let best = wantsMore ? -Infinity : Infinity;
    for (let rest = playable(tables, held[seat]!, trick[0] ?? NO_LEAD); rest; rest = withoutHighest(rest)) {
      const points = play(seat, trick, highest(rest), need);
      if (points >= need === wantsMore) return points;
      best = wantsMore ? Math.max(best, points) : Math.min(best, points);
    }
    return best;
  }

  return (domino, need) => play(position.turn, position.trick, domino, need);
}
