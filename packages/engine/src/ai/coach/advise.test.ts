import { expect, test } from 'vitest';
import { PRESETS, parseDomino, seededRandom } from '../../index.ts';
import { refusalOf } from '../../testing/random-play.ts';
import { adviseBid } from '../index.ts';

const advise = (hand, calls, rules) =>
  adviseBid({ hand: hand.split(' ').map(parseDomino), calls, rules }, { random: seededRandom(1), effort: 0.2 });

const FINE = '66 65 64 61 55 33 10';

test('a fine hand is bid in its long suit or with no trump, and a higher bid is never likelier', () => {
  const { move, trumps, chances, offs } = advise(FINE, ['31', 'P', 'pass']);
  expect(move.amount).toBe(32);
  expect(
    trumps
      .slice(0, 2)
      .map(({ declaration }) => declaration)
      .sort(),
  ).toEqual(['follow_me', 'sixes']);
  expect(chances.map(({ amount }) => amount)).toEqual([32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42]);
  expect(chances).toEqual(chances.toSorted((one, other) => other.chance - one.chance));
  expect([chances[0].chance > 0.85, chances.at(-1).chance < 0.6]).toEqual([true, true]);
  expect(offs.at(-1)).toEqual({ domino: '1-0', risks: ['5-0', '4-1'], count: 10 });
});

test('a double guards its side of an off', () => {
  expect(advise('66 65 63 61 60 55 52').offs).toEqual([{ domino: '5-2', risks: ['3-2'], count: 5 }]);
});

test("the table's rules and the calls so far bear on it", () => {
  const low = '00 10 20 21 11 30 31';
  expect(advise(low, [], PRESETS.family).trumps[0].declaration).toMatch(/^nello/);
  expect(advise('62 53 41 40 32 21 60').move.type).toBe('pass');
  expect(advise(FINE, ['42'])).toMatchObject({ reason: 'No higher bid is possible.', trumps: [] });
  expect(advise('62 53 41 40 32 21 60', ['pass', 'plunge'], PRESETS.family).move.type).toBe('pass');
});

test.each([
  ['54 30 51 60 41 20 44', ['pass', 'pass', '30']],
  ['64 62 41 40 31 30 20', []],
  [FINE, ['31']],
])('the reason for %s after %j gives the chance that is in the table, beside that of another call', (hand, calls) => {
  const { reason, trumps } = advise(hand, calls);
  expect(reason).toContain(`about ${Math.round(100 * trumps[0].chance)}% of the time`);
  expect(reason).toMatch(/Chance to win the hand: \d+% with (a pass|\d+), \d+% with (a pass|\d+)\./);
});

test('nello, a splash and a plunge are each given a chance, if the hand might try one', () => {
  expect(advise('66 55 33 11 65 43 20', [], PRESETS.family).reason).toMatch(
    /a splash (is made )?about \d+%.* a plunge about \d+%/,
  );
  expect(advise('66 65 64 61 60 10 00', [], PRESETS.family).reason).toMatch(/nello .*about \d+%/);
});

test('a bid of 84 has its own row', () => {
  const { move, chances } = advise('66 65 64 63 55 44 54', [], { markBids: true });
  expect([move.amount, chances.at(-1).amount]).toEqual([84, 84]);
});

test.each([
  ['66 65 64', [], 'invalid-deal: a hand has 7 dominoes, and this has 3'],
  ['66 65 64 61 55 33 46', [], 'invalid-deal: 6-4 is in the hand twice'],
  [FINE, ['30', '31', '32', '33'], 'invalid-action: at most 3 calls come before yours, not 4'],
  [FINE, ['lots'], 'invalid-record: "lots" is not a bid: write pass, or a number such as 31'],
])('%s after %j is refused', (hand, calls, refusal) => {
  expect(refusalOf(() => advise(hand, calls))).toBe(refusal);
});
