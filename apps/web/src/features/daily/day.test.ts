import { dateOf } from '@42/protocol';
import { afterEach, expect, test, vi } from 'vitest';
import { localDayAt } from './day.ts';

afterEach(() => vi.unstubAllEnvs());

test.each([
  ['America/Chicago', '2027-03-03T05:59Z', '2027-03-02'],
  ['America/Chicago', '2027-03-03T06:00Z', '2027-03-03'],
  ['America/Chicago', '2027-07-03T05:00Z', '2027-07-03'],
  ['Pacific/Auckland', '2027-03-02T11:00Z', '2027-03-03'],
])('in %s, %s is %s', (zone, time, date) => {
  vi.stubEnv('TZ', zone);
  expect(dateOf(localDayAt(Date.parse(time)))).toBe(date);
});
