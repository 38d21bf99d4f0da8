// Whist schedules, in which everyone partners everyone else once and opposes them twice. These are cyclic: each round
// is the first one with every player moved on by one place. With 4n players the last stays put, and with 4n + 1 the
// player who is in no seat of the first round sits out.
import type { Seating } from './history.ts';

/** By the number of players, the first round's tables. The first two at a table are partners. */
const FIRST_ROUNDS: Readonly<Record<number, readonly (readonly number[])[]>> = {
  4: [[3, 0, 1, 2]],
  5: [[4, 1, 2, 3]],
  8: [
    [7, 0, 1, 3],
    [6, 2, 4, 5],
  ],
  9: [
    [8, 4, 1, 2],
    [7, 5, 3, 6],
  ],
  12: [
    [11, 0, 1, 3],
    [10, 4, 5, 8],
    [9, 2, 6, 7],
  ],
  13: [
    [12, 1, 5, 8],
    [11, 2, 3, 10],
    [9, 4, 6, 7],
  ],
  16: [
    [15, 0, 1, 2],
    [14, 5, 6, 9],
    [13, 8, 4, 11],
    [12, 10, 3, 7],
  ],
  17: [
    [16, 1, 2, 6],
    [15, 4, 8, 9],
    [14, 11, 5, 13],
    [12, 7, 3, 10],
  ],
  20: [
    [19, 0, 1, 2],
    [18, 5, 11, 14],
    [17, 6, 4, 9],
    [16, 7, 8, 12],
    [15, 13, 3, 10],
  ],
  21: [
    [20, 1, 2, 5],
    [19, 3, 10, 14],
    [18, 8, 7, 16],
    [17, 4, 11, 12],
    [15, 9, 6, 13],
  ],
};

/** Nine players have no schedule on one circle of places, so theirs are on a grid of three by three that wraps around. */
const onGrid = (place: number, steps: number) =>
  3 * ((Math.floor(place / 3) + Math.floor(steps / 3)) % 3) + ((place + steps) % 3);

/** A round, counted from 0, or undefined if there is no schedule for so many. After its last round a schedule starts over. */
export function whistRound(players: number, round: number): Seating | undefined {
  const tables = FIRST_ROUNDS[players];
  if (!tables) return undefined;
  const places = players % 2 ? players : players - 1;
  const moved = (place: number) =>
    players === 9 ? onGrid(place, round) : place === places ? place : (place + round) % places;
  return { seats: tables.flat().map(moved), sitOuts: players % 2 ? [moved(0)] : [] };
}
