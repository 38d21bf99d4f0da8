import { describe, expect, test } from 'vitest';
import { seededRandom } from '../../index.ts';
import { solve } from '../../solver/index.ts';
import { record } from '../../testing/random-play.ts';
import { chooseMove } from '../index.ts';
import { moverOf } from '../testing/positions.ts';

const played = (match, options) => chooseMove(moverOf(match), { level: 'challenging', ...options }).domino;
const pointsAfter = (match, domino) => solve(match).find((play) => play.domino === domino).points;

/** North is set, and holds the 5-5 and two trumps. */
const SET_IN_TWOS = record(
  'deal N 66 61 55 52 42 33 21 / E 65 64 54 53 43 11 10 / S 51 50 40 31 30 22 20 / W 63 62 60 44 41 32 00',
  'bids E pass pass pass 30',
  'declare twos',
  'trick 33 53 30 63',
  'trick 66 65 50 60',
  'trick 61 64 20 32',
  'trick 44 21 54 40',
);

/** North is set, and holds the 6-4 and a trump. */
const SET_IN_ONES = record(
  'deal N 64 63 40 31 11 10 00 / E 66 65 61 53 52 43 41 / S 60 54 42 33 32 22 20 / W 62 55 51 50 44 30 21',
  'bids E pass pass pass 30',
  'declare ones',
  'trick 11 61 32 21',
  'trick 00 41 20 50',
  'trick 66 60 62 63',
  'trick 43 54 44 40',
  'trick 55 10 52 42',
);

/** West is not set yet, but north is known to hold two higher trumps. */
const HOPELESS = record(
  'deal N 65 63 62 61 30 22 00 / E 53 52 50 44 41 32 31 / S 51 42 40 33 20 11 10 / W 66 64 60 55 54 43 21',
  'bids E pass pass 30 pass',
  'declare sixes',
  'trick 66 62 50 51',
  'trick 54 63 53 10',
  'trick 22 52 20 21',
  'trick 00 31 40 43',
  'trick 30 32 33 64',
);

describe.each([1, 2, 3])('when every domino loses the hand, with seed %i', (seed) => {
  test.each([0, 1])('a bidder at effort %i pulls trumps before leading the 5-5', (effort) => {
    expect(pointsAfter(SET_IN_TWOS, '5-5')).toBe(15);
    expect(pointsAfter(SET_IN_TWOS, played(SET_IN_TWOS, { effort, random: seededRandom(seed) }))).toBe(26);
  });

  test('a bidder saves the 6-4 for the last trick', () => {
    expect(pointsAfter(SET_IN_ONES, '6-4')).toBe(17);
    expect(pointsAfter(SET_IN_ONES, played(SET_IN_ONES, { random: seededRandom(seed) }))).toBe(28);
  });

  test('the 5-5 is not led into a known trump, even before the hand is decided', () => {
    expect(moverOf(HOPELESS).outcome).toBeNull();
    expect(played(HOPELESS, { random: seededRandom(seed) })).toBe('6-0');
  });
});
