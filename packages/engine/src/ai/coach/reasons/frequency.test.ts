import { expect, test } from 'vitest';
import { contrastInWords } from './frequency.ts';

test.each([
  [0.64, 0.21, 'wins six times in ten', 'does so only two times in ten'],
  [0.34, 0.16, 'wins 34% of the time', 'does so only 16% of the time'],
  [0.13, 0.001, 'wins 13% of the time', 'hardly ever does'],
  [0.999, 0.86, 'nearly always wins', 'does so less often (86% of the time)'],
  [1, 0, 'wins', 'cannot'],
])('%s against %s is worded so that the size of the difference shows', (often, seldom, ...words) => {
  const { howOften, doesSeldom } = contrastInWords({ often, seldom });
  expect([howOften('wins'), doesSeldom]).toEqual(words);
});
