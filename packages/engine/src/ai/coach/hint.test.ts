import { expect, test } from 'vitest';
import { seededRandom, viewFor } from '../../index.ts';
import { DEAL, record } from '../../testing/random-play.ts';
import { hintFor } from '../index.ts';

test.each([
  [['bids E 35 pass'], 'west', 'Partner has the high bid, so your dominoes can help without outbidding it.'],
  [['bids E 42'], 'south', 'No higher bid is possible.'],
])('after %s, %s is told: %s', (lines, seat, reason) => {
  const hint = hintFor(viewFor(record(DEAL, ...lines), seat), { random: seededRandom(1) });
  expect(hint).toEqual({ move: { type: 'pass', seat }, chance: null, reason });
});

test.each(['bids E pass pass pass', 'bids E pass pass pass 30'])(
  'after %s, a fine hand gets a high chance and its plan',
  (bids) => {
    const { chance, reason } = hintFor(viewFor(record(DEAL, bids), 'north'), { random: seededRandom(1) });
    expect(chance).toBeGreaterThan(0.9);
    expect(reason).toMatch(/sixes|no trump/);
  },
);
