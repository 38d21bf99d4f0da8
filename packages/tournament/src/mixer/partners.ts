// Draws one round's partners, and who sits out.
import { sortedBy } from '../ranking.ts';
import type { History, Seating } from './history.ts';
import { growMatching, UNMATCHED } from './matching.ts';

/**
 * Those who have sat out least sit out now, and of the rest as few as possible get a partner whom they have had before.
 * That is a maximum matching in the graph of those who have yet to be partners. Each place on the bench is one more
 * vertex, which can be matched with anyone whose turn it is to sit out.
 */
export function drawSeating(history: History, random: () => number): Seating {
  const { players, partnered, satOut, played } = history;
  const shuffled = sortedBy(players, () => [random()]);
  const turnsOf = (player: number) => satOut[player] ?? 0;
  // Among equals, those who have played most go first, so that a latecomer gets a game at once.
  const firstOut = sortedBy(shuffled, (player) => [turnsOf(player), -(played[player] ?? 0)]).slice(
    0,
    players.length % 4,
  );
  const bench = firstOut.map((_, index) => players.length + index);
  const mates = [...players, ...bench].map(() => UNMATCHED);
  for (const [index, player] of firstOut.entries()) {
    mates[player] = players.length + index;
    mates[players.length + index] = player;
  }

  const areNew = (one: number, other: number) => partnered.of(one, other) === 0;
  const unmatched = () => shuffled.filter((player) => mates[player] === UNMATCHED);
  growMatching(unmatched(), areNew, mates);

  // If that leaves somebody over, another player who has sat out as often may take a place on the bench.
  const mostTurns = Math.max(...firstOut.map(turnsOf));
  const isMovable = (vertex: number) => !firstOut.includes(vertex) || turnsOf(vertex) === mostTurns;
  const movable = [...shuffled.filter(isMovable), ...bench.filter((place) => isMovable(mates[place] ?? UNMATCHED))];
  function isEdge(one: number, other: number): boolean {
    const player = Math.min(one, other);
    if (Math.max(one, other) < players.length) return areNew(one, other);
    return player < players.length && turnsOf(player) === mostTurns;
  }
  growMatching(movable, isEdge, mates);

  for (let times = 1; unmatched().length > 0; times++) {
    growMatching(unmatched(), (one, other) => partnered.of(one, other) <= times, mates);
  }
  const mateOf = (vertex: number) => mates[vertex] as number;
  const firstPartners = shuffled.filter((player) => mateOf(player) < player);
  return { seats: firstPartners.flatMap((player) => [player, mateOf(player)]), sitOuts: bench.map(mateOf) };
}
