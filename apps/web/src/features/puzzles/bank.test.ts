import { seededRandom } from '@42/engine';
import { explainMove, judgeMove } from '@42/engine/ai';
import { expect, test } from 'vitest';
import { puzzleOf } from '../../play/puzzles/bank-line.ts';
import { PUZZLE_THEMES, themeOf } from '../../play/puzzles/themes.ts';
import { moveInWords } from '../../table/words/terms.ts';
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

test('in a sample, a wrong answer has a cause against it, and figures that put the right one well ahead', () => {
  for (const { view, answer } of BANK.filter((_, place) => place % 40 === 0).map(puzzleOf)) {
    const wrong = view.legal.find((move) => moveInWords(move) !== moveInWords(answer));
    const reason = explainMove(view, answer, wrong);
    expect(reason).not.toMatch(/No one trick|close|You do better/);
    const [right, other] = [...reason.matchAll(/(\d+)% with/g)].slice(-2).map(([, percent]) => Number(percent));
    expect(right - other, reason).toBeGreaterThanOrEqual(5);
  }
});
