import { settingsFor } from '@42/room';
import { expect, test } from 'vitest';
import { rulesInWords } from './rules-in-words.ts';

test.each([
  [{}, 'All seven tricks are played.'],
  [{ nello: 'open' }, 'All seven tricks are played, but a hand of nello stops as soon as it is set.'],
  [
    { preset: 'family', handEnds: 'after-seven' },
    'All seven tricks are played, but a hand of nello or sevens stops as soon as it is set.',
  ],
  [{ nello: 'open', handEnds: 'when-set' }, 'A hand stops as soon as the bid is set.'],
])('the end of a hand under %j', (choice, words) => {
  expect(new Map(rulesInWords(settingsFor(choice))).get('Play')).toBe(words);
});

test('where the bidder leads and marks double, a splash of three marks is said to be for four', () => {
  const words = new Map(
    rulesInWords(settingsFor({ splash: true, splashMarks: 3, plungeLead: 'bidder', markSteps: 'double' })),
  );
  expect(words.get('Bidding')).toContain('or 84 for two marks, and over that only 168 for four.');
  expect(words.get('Splash')).toContain('bid 4 marks. Your partner names trump and you lead,');
});
