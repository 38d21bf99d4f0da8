import { expect, test } from 'vitest';
import { seededRandom, viewFor } from '../../index.ts';
import { DOUBLES, sizeOf } from '../../rules/domino-set.ts';
import { record } from '../../testing/random-play.ts';
import { ImaginedDeals } from './imagined-deals.ts';

test('whoever plunged holds four doubles in every imagined deal, however rare such deals are', () => {
  const deal = 'deal N 66 55 44 33 65 54 10 / E 63 64 50 61 31 41 32 / S 62 53 40 21 22 11 00 / W 60 52 51 43 42 30 20';
  const view = viewFor(record('rules plunge=on', deal, 'bids E pass pass pass plunge'), 'south');
  for (let seed = 0; seed < 10; seed++) {
    const deals = new ImaginedDeals(view, seededRandom(seed));
    for (let count = 0; count < 30; count++) {
      deals.next();
      expect(sizeOf(deals.hands[0] & DOUBLES)).toBe(4);
    }
  }
});
