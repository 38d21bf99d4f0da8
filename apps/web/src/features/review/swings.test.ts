import { expect, test } from 'vitest';
import { swingInWords, swingsIn } from './swings.ts';

/** North is the bidder. `choice` is a change in the bidders' chance, as the others are. */
const swingOf = (seat, from, to, choice) =>
  swingsIn(
    {
      moves: [
        { move: { seat: 'north' }, chance: from, choice: 0 },
        { move: { seat }, chance: to, choice },
      ],
    },
    'north',
  )[0];

test.each([
  ['south', 1, 0.14, 0, 'bad-luck'],
  ['east', 0.56, 1, 0, 'bad-luck'],
  ['east', 1, 0.14, -0.05, 'good-luck'],
  ['east', 0.8, 0.4, -0.3, 'good-choice'],
  ['north', 0.8, 0.5, -0.25, 'slip'],
  ['west', 0.2, 0.9, 0.1, 'slip-and-bad-luck'],
  ['north', 0.8, 0.85, -0.2, 'harmless-slip'],
  ['north', 0.8, 0.7, 0, undefined],
])('%s takes the chance from %d to %d, of which %d was choice: %s', (seat, from, to, choice, cause) => {
  expect(swingOf(seat, from, to, choice)?.cause).toBe(cause);
});

test('a fall with no mistake is called luck, with its figures', () => {
  expect(swingInWords(swingOf('south', 1, 0.14, 0), 'Ann').join(' ')).toBe(
    "Bad luck. The bidders' chance fell from 100% to 14%. The play was sound on what Ann could see, but the hidden dominoes lay badly.",
  );
});
