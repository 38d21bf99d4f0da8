import { expect, test } from 'vitest';
import { addDays, dayAt, dayInWords, isDay, isTimeZone } from './days.ts';

test('a day is one that the calendar has', () => {
  expect(['2027-03-02', '2028-02-29'].filter(isDay)).toHaveLength(2);
  const impossible = [
    '2027-02-29',
    '2027-04-31',
    '2027-13-01',
    '2027-3-2',
    '0027-03-02',
    '2027-03-02T00:00',
    'Tuesday',
  ];
  expect(impossible.filter(isDay)).toEqual([]);
});

test('a week is seven days, over a change of the clocks, a leap day and a new year', () => {
  expect(['2027-03-09', '2028-02-25', '2026-12-29'].map((day) => addDays(day, 7))).toEqual([
    '2027-03-16',
    '2028-03-03',
    '2027-01-05',
  ]);
  expect(dayInWords('2027-03-02')).toBe('Tue, Mar 2, 2027');
});

test('which day it is depends on the time zone that is named', () => {
  const evening = Date.parse('2027-03-03T02:00:00Z');
  expect(['America/Chicago', 'Europe/Prague'].map((zone) => dayAt(evening, zone))).toEqual([
    '2027-03-02',
    '2027-03-03',
  ]);
  expect(['America/Chicago', 'Texas'].map(isTimeZone)).toEqual([true, false]);
});
