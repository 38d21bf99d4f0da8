import { expect, test } from 'vitest';
import { dealOfDay } from './daily-deal.ts';

test('a day has one deal, and the next day another', () => {
  expect(dealOfDay(20_880)).toEqual(dealOfDay(20_880));
  expect(dealOfDay(20_881)).not.toEqual(dealOfDay(20_880));
});
