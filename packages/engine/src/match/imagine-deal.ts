import { ALL_DOMINOES, DOUBLES, dominoesIn, has, indexesIn, only, sizeOf } from '../rules/domino-set.ts';
import type { Domino } from '../rules/dominoes.ts';
import { RuleError } from '../rules/rule-error.ts';
import { bySeat, type Seat, type SeatIndex } from '../rules/seats.ts';
import { knowledgeOf, type SeatKnowledge } from './knowledge.ts';
import type { View } from './view.ts';

/** How many hidden dominoes each seat has yet to be dealt, as four octal digits with north's the lowest. */
type Needs = number;

const oneFor = (seat: SeatIndex): Needs => 1 << (3 * seat);
const needOf = (needs: Needs, seat: SeatIndex): number => (needs >> (3 * seat)) & 7;

/** Counts the ways to deal the hidden dominoes by dynamic programming, so that no deal has to be tried and rejected. */
function dealCounterFor(seats: readonly SeatKnowledge[]) {
  const hidden = seats.reduce((rest, { shown, played }) => rest & ~(shown ?? 0) & ~played, ALL_DOMINOES);
  // The doubles are dealt first, so that a splash or plunge can be checked as soon as they run out.
  const order = [...indexesIn(hidden & DOUBLES), ...indexesIn(hidden & ~DOUBLES)];
  const afterDoubles = sizeOf(hidden & DOUBLES);
  const lacks = seats.map(({ revealingPlays }) => revealingPlays.reduce((set, play) => set | play.lacks, 0));
  const known = new Map<Needs, number>();

  function hasDoublesForBids(needs: Needs): boolean {
    return seats.every(({ shown, size, played, leastDoubles }, seat) => {
      const stillHeld = shown === null ? size - needOf(needs, seat) : sizeOf(shown & DOUBLES);
      return stillHeld + sizeOf(played & DOUBLES) >= leastDoubles;
    });
  }

  /** The ways to finish the deal if the domino at `next` goes to this seat. */
  function waysWith(seat: SeatIndex, next: number, needs: Needs): number {
    if (needOf(needs, seat) === 0 || has(lacks[seat]!, order[next]!)) return 0;
    return waysFrom(next + 1, needs - oneFor(seat));
  }

  function waysFrom(next: number, needs: Needs): number {
    if (next === afterDoubles && !hasDoublesForBids(needs)) return 0;
    if (next === order.length) return Number(needs === 0);
    // The needs alone are the key, since their total tells which domino is next.
    let ways = known.get(needs);
    if (ways === undefined) {
      ways = 0;
      for (let seat = 0; seat < seats.length; seat++) ways += waysWith(seat, next, needs);
      known.set(needs, ways);
    }
    return ways;
  }

  return { order, waysFrom, waysWith };
}

/**
 * What the four seats might still hold. The hands that the view shows are kept, and the hidden ones are drawn evenly
 * from all that the rules allow after the calls and plays so far. `random` gives numbers from 0 up to 1.
 */
export function imagineDeal(view: View, random: () => number): Record<Seat, Domino[]> {
  const seats = knowledgeOf(view);
  if (seats.every(({ shown }) => shown !== null)) return bySeat((_, seat) => dominoesIn(seats[seat]!.shown!));
  const { order, waysFrom, waysWith } = dealCounterFor(seats);
  const hands = seats.map(({ shown }) => shown ?? 0);
  let needs = seats.reduce((sum, { shown, size }, seat) => (shown === null ? sum + size * oneFor(seat) : sum), 0);
  if (waysFrom(0, needs) === 0) throw new RuleError('invalid-deal', 'no deal fits this view');
  for (const [next, domino] of order.entries()) {
    const seat = drawWeighted(
      seats.map((_, each) => waysWith(each, next, needs)),
      random,
    );
    hands[seat]! |= only(domino);
    needs -= oneFor(seat);
  }
  return bySeat((_, seat) => dominoesIn(hands[seat]!));
}

/** An index, drawn in proportion to its weight. */
function drawWeighted(weights: readonly number[], random: () => number): number {
  const drawn = random();
  if (!(drawn >= 0 && drawn < 1)) throw new RangeError(`random() gives a number from 0 up to 1, not ${drawn}`);
  let rest = Math.floor(drawn * weights.reduce((sum, weight) => sum + weight));
  let index = 0;
  while (rest >= weights[index]!) rest -= weights[index++]!;
  return index;
}
