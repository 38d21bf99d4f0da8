import { expect, test } from 'vitest';
import { viewAskedAbout } from './request.ts';

const SIX = ['6-6', '6-5', '6-4', '6-3', '6-2', '6-1'];

test.each([
  { ask: 'bid', hand: [...SIX, '6-6'] },
  { ask: 'play', hand: [...SIX, '6-0'], bidder: 0, bid: 30, trump: 'sixes', plays: ['6-6'] },
])('a request to $ask that names a domino twice is refused', (request) => {
  expect(() => viewAskedAbout({ seat: 1, shaker: 0, ...request })).toThrow('no deal fits this hand and these plays');
});
