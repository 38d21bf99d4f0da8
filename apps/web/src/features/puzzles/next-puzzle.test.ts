import { seededRandom } from '@42/engine';
import { keptEntries } from '@42/protocol';
import { expect, test } from 'vitest';
import { PUZZLE_THEMES } from '../../play/puzzles/themes.ts';
import { ratingOfLevel, standingIn } from '../../play/study/puzzle-standing.ts';
import { BANK } from './bank.ts';
import { idOf, nextIn } from './next-puzzle.ts';

const answerTo = (entry, isRight, at) => {
  const { theme, level } = entry;
  return { kind: 'answer', at, puzzle: idOf(entry), theme, level, isRight };
};

function solve(answers, { theme, log = [], bank = BANK } = {}) {
  const met = answers.map((isRight) => {
    const entry = nextIn(bank, log, theme);
    log = [...log, answerTo(entry, typeof isRight === 'function' ? isRight(entry) : isRight, log.length + 1)];
    return entry;
  });
  return { met, log };
}

test('they get harder with success and easier with failure, and none comes twice', () => {
  const { met } = solve([...Array(12).fill(true), ...Array(12).fill(false)], { theme: 'lead' });
  expect(met.map(({ level }) => level).join('')).toMatch(/^1+2+3+2+1*$/);
  expect(new Set(met).size).toBe(met.length);
});

test('with no theme chosen, the themes take turns', () => {
  expect(solve(PUZZLE_THEMES.map(() => true)).met.map(({ theme }) => theme)).toEqual(PUZZLE_THEMES);
});

test('a strong player can start hard', () => {
  const { met } = solve([true, true], { log: [{ kind: 'start', at: 0, level: 3 }] });
  expect(met.map(({ level }) => level)).toEqual([3, 3]);
});

test('when all have been tried they come round again, and count no more', () => {
  const bank = BANK.filter(({ theme }) => theme === 'bid').slice(0, 2);
  const { met, log } = solve([false, false, true, true], { theme: 'bid', bank });
  expect(met.slice(2)).toEqual(met.slice(0, 2));
  expect(standingIn(log)).toMatchObject({ solved: 0, rating: standingIn(log.slice(0, 2)).rating });
});

test('a bank in another order offers none that was answered, and a puzzle that has left it still counts', () => {
  const { met, log } = solve([true, true, true], { theme: 'bid' });
  const bank = [...met.slice(1).reverse(), ...BANK.filter((entry) => !met.includes(entry))];
  expect(met).not.toContain(nextIn(bank, log, 'bid'));
  expect(standingIn(log).solved).toBe(3);
});

test.each([1100, 1400, 1700])(
  'a player whose strength is %i is rated near it, on two devices as on one',
  (strength) => {
    const random = seededRandom(strength);
    const attempt = ({ level }) => random() < 1 / (1 + 10 ** ((ratingOfLevel(level) - strength) / 400));
    const { log } = solve(Array(120).fill(attempt));
    const { rating } = standingIn(log);
    expect(Math.abs(rating - strength)).toBeLessThan(150);
    const [phone, tablet] = [0, 1].map((device) => log.filter(({ at }) => at % 2 === device));
    expect(standingIn(keptEntries([...tablet, ...phone])).rating).toBe(rating);
  },
);

test("release 2's levels and count carry over", () => {
  const standing = standingIn([{ kind: 'totals', at: 0, id: 'a', rungs: { bid: 9, lead: 4, count: -2 }, solved: 31 }]);
  expect([standing.solved, ...['bid', 'lead', 'count'].map(standing.levelIn)]).toEqual([31, 3, 2, 1]);
});
