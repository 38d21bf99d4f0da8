import { seededRandom } from '@42/engine';
import { judgeMove } from '@42/engine/ai';
import { expect, test } from 'vitest';
import { puzzleOf } from '../../play/puzzles/bank-line.ts';
import { PUZZLE_THEMES, themeOf } from '../../play/puzzles/themes.ts';
import { BANK } from './bank.ts';

test('there are 1,000 or more, each a real choice of its theme, with every level of every theme among them', () => {
  expect(new Set(BANK.map(({ holders }) => holders)).size).toBeGreaterThanOrEqual(1000);
  expect(new Set(BANK.map(({ theme, level }) => theme + level)).size).toBe(3 * PUZZLE_THEMES.length);
  for (const { view, answer, theme } of BANK.map(puzzleOf)) {
    expect([view.legal.length > 1, themeOf(view, answer)]).toEqual([true, theme]);
    expect(Object.values(view.hands).filter(Boolean)).toHaveLength(1);
  }
});

test("today's bots, on another seed, agree with a sample", () => {
  for (const { view, answer } of BANK.filter((_, place) => place % 25 === 0).map(puzzleOf))
    expect(judgeMove(view, answer, { random: seededRandom(99), effort: 0.3 }).grade).toBe('good');
});
