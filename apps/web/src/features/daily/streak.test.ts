import { dayOf } from '@42/protocol';
import { expect, test } from 'vitest';
import { streakInWords } from './streak.ts';

const logOf = (...results) => results.map(([date, won], at) => ({ kind: 'daily', at, date, won }));

test('a streak ends at the first day missed', () => {
  const log = logOf(['2027-02-25', true], ['2027-02-27', true], ['2027-02-28', false], ['2027-03-01', true]);
  expect(streakInWords(log, dayOf('2027-03-01'))).toBe('Streak: 3 days in a row, 2 won.');
});

test('a second try on another device adds neither a day nor a win', () => {
  const log = logOf(['2027-03-01', false], ['2027-03-01', true]);
  expect(streakInWords(log, dayOf('2027-03-01'))).toBe('Streak: 1 day in a row, 0 won.');
});
