import { expect, test } from 'vitest';
import { afterMove, atStep } from './line.ts';

const [a, b, c, x, y] = ['6-6', '6-3', '6-2', '5-4', '1-0'].map((domino) => ({ type: 'play', seat: 'north', domino }));
const PLAYED = [a, b, c];

test('the move that was played stays on the hand, and any other begins a line', () => {
  const start = { moves: PLAYED, step: 1 };
  expect(afterMove(start, b)).toEqual({ moves: PLAYED, step: 2 });
  expect(afterMove(afterMove(start, x), y)).toEqual({ moves: [a, x, y], step: 3, fork: 1 });
  expect(afterMove({ moves: PLAYED, step: 3 }, x)).toEqual({ moves: [a, b, c, x], step: 4, fork: 3 });
});

test('a line is kept while one steps within it, and left at its fork', () => {
  const line = { moves: [a, x, y], step: 3, fork: 1 };
  expect(afterMove(atStep(line, PLAYED, 2), y)).toEqual(line);
  expect(atStep(line, PLAYED, 9)).toEqual(line);
  expect(atStep(line, PLAYED, 1)).toEqual({ moves: PLAYED, step: 1 });
});
