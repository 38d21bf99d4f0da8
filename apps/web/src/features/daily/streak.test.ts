import { expect, test } from 'vitest';
import { dayOf } from '../../play/daily/day.ts';
import { streakInWords } from './streak.ts';

test('a streak ends at the first day missed', () => {
  const results = { '2027-02-25': true, '2027-02-27': true, '2027-02-28': false, '2027-03-01': true };
  expect(streakInWords(results, dayOf('2027-03-01'))).toBe('Streak: 3 days in a row, 2 won.');
});
