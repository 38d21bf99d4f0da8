import { expect, test } from 'vitest';
import { DEAL, record } from '../../testing/random-play.ts';
import { moverOf } from '../testing/positions.ts';
import { faultless } from './judge.ts';
import { partChosen } from './luck.ts';

function choiceOf(lines, domino, verdict, change) {
  const view = moverOf(record('rules mark-bids=on', DEAL, ...lines));
  const move = { type: 'play', seat: view.turn, domino };
  return partChosen(view, move, verdict, change, 1);
}

const LEADING = ['bids E pass pass pass 36', 'declare sixes'];
const GOOD = faultless('good');

test('a fall after a sound play is all luck, and so is a rise after one that looked no better than the usual', () => {
  expect([choiceOf(LEADING, '6-6', GOOD, -0.8), choiceOf(LEADING, '6-1', GOOD, 0.8)]).toEqual([0, 0]);
});

test('a rise is choice only as far as its player could foresee it', () => {
  const choices = ['6-6', '6-5', '5-5'].map((domino) => choiceOf(LEADING, domino, GOOD, 0.8));
  expect(Math.max(...choices)).toBeGreaterThan(0);
  expect(Math.max(...choices)).toBeLessThan(0.2);
});

test("a slip's cost is choice whatever came of it, and counts for the other side, whatever the stake", () => {
  const slip = { ...GOOD, grade: 'blunder', loss: 0.5 };
  expect(choiceOf(LEADING, '1-0', slip, 0.1)).toBe(-0.5);
  expect(choiceOf(['bids E pass pass pass 84', 'declare sixes', 'trick 55'], '5-0', slip, 0)).toBe(0.25);
});
