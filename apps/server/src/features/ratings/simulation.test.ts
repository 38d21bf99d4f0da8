// Players of known strength, whose matches are decided by chance. `docs/ratings.md` states what comes of it.
import { SEATS, seededRandom } from '@42/engine';
import { expect, test } from 'vitest';
import { BOT_RATINGS, NEWCOMER } from '../../core/ratings/scale.ts';
import { afterMatch, botAt, isProvisional, MAX_LIFT } from './model.ts';

const PLAYERS = 200;

/** After so many matches each: the share of all pairs that are in the right order, and of those 200 apart or more. */
function league(rounds, random = seededRandom(42)) {
  const players = Array.from({ length: PLAYERS }, (_, index) => ({ strength: 1200 + 3 * index, rating: NEWCOMER }));
  for (let round = 0; round < rounds; round++) {
    const drawn = players.map((player) => [random(), player]).sort(([one], [other]) => one - other);
    while (drawn.length > 0) {
      const four = drawn.splice(0, 4).map(([, player]) => player);
      const lead = (four[0].strength + four[2].strength - four[1].strength - four[3].strength) / 2;
      const winner = random() < 1 / (1 + 10 ** (-lead / 400)) ? 'north-south' : 'east-west';
      const after = afterMatch(Object.fromEntries(SEATS.map((seat, index) => [seat, four[index].rating])), winner);
      for (const [index, seat] of SEATS.entries()) four[index].rating = after[seat];
    }
  }
  const pairs = players.flatMap((weaker, index) => players.slice(index + 1).map((stronger) => [weaker, stronger]));
  const percentRight = (some) =>
    Math.round((100 * some.filter(([one, other]) => one.rating.mu < other.rating.mu).length) / some.length);
  const apart = pairs.filter(([one, other]) => other.strength - one.strength >= 200);
  return [percentRight(pairs), percentRight(apart), players.filter(({ rating }) => isProvisional(rating)).length];
}

test('players come out in the order of their strength', () => {
  expect([10, 25, 35, 50, 100, 200].map((rounds) => [rounds, ...league(rounds)].join(' '))).toMatchInlineSnapshot(`
    [
      "10 71 83 200",
      "25 78 92 200",
      "35 80 94 93",
      "50 83 96 4",
      "100 88 100 0",
      "200 90 100 0",
    ]
  `);
});

test('beating easy bots for ever, with any partner, stays far below the strong bot', () => {
  for (const partner of ['easy', 'challenging']) {
    let north = NEWCOMER;
    for (let match = 0; match < 5000; match++) {
      ({ north } = afterMatch(
        { north, east: botAt('easy'), south: botAt(partner), west: botAt('easy') },
        'north-south',
      ));
    }
    expect(north.mu).toBe(BOT_RATINGS.easy + MAX_LIFT);
    expect(north.mu).toBeLessThan(BOT_RATINGS.challenging - 250);
  }
});

test('a short match moves a rating less than a long one', () => {
  const table = Object.fromEntries(SEATS.map((seat) => [seat, NEWCOMER]));
  const [short, long] = [1 / 7, 1].map((length) => afterMatch(table, 'north-south', length).north.mu - NEWCOMER.mu);
  expect(short).toBeGreaterThan(0);
  expect(short).toBeLessThan(long * 0.7);
});
