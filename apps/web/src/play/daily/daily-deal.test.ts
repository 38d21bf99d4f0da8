import { expect, test } from 'vitest';
import { botsResult, dealOfDay } from './daily-deal.ts';
import { dayAt } from './day.ts';

test('a UTC day has one deal, which the bot wins, and the next day another', () => {
  const [morning, night, next] = ['2027-03-02T00:00Z', '2027-03-02T23:59Z', '2027-03-03T00:00Z'].map((time) =>
    dayAt(Date.parse(time)),
  );
  const deal = dealOfDay(morning);
  expect(dealOfDay(night)).toEqual(deal);
  expect(dealOfDay(next)).not.toEqual(deal);
  expect(botsResult(deal, morning).winner).toBe('north-south');
});
