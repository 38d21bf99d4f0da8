import { expect, test } from 'vitest';
import { seededRandom } from '../../index.ts';
import { Weighing } from './weighing.ts';

/** Races options that each win a mark with their true `chance`, and returns the winner's place and the deals used. */
function raceOf(stated, effort = 1) {
  const random = seededRandom(1);
  let dealt = 0;
  const deals = {
    next() {
      dealt++;
      return 1;
    },
  };
  const options = stated.map(({ chance, ...rest }) => ({
    doubt: 0.1,
    margin: 0,
    play: () => (random() < chance ? 1 : -1),
    ...rest,
  }));
  const winner = options.indexOf(new Weighing(deals).choose(options, 0.1, effort));
  return { winner, dealt };
}

const SOUND = { estimate: 0.2, chance: 0.6 };

test('a clear choice costs no deal', () => {
  expect(raceOf([{ estimate: -0.6, chance: 0.2 }, SOUND])).toEqual({ winner: 1, dealt: 0 });
});

test('play-outs overturn an estimate that is close and wrong, unless the effort is 0', () => {
  const options = [{ estimate: 0.25, chance: 0.3 }, SOUND];
  expect(raceOf(options).winner).toBe(1);
  expect(raceOf(options, 0)).toEqual({ winner: 0, dealt: 0 });
});

test('a costly option has to prove itself, however good it looks', () => {
  const overrated = { estimate: 0.9, chance: 0.1, doubt: 0.3 };
  expect(raceOf([overrated, SOUND]).winner).toBe(0);
  expect(raceOf([{ ...overrated, isCostly: true }, SOUND]).winner).toBe(1);
});

test('a better option is not chosen unless it clears its margin', () => {
  expect(raceOf([{ estimate: 0.25, chance: 0.625, margin: 0.2 }, SOUND], 0).winner).toBe(1);
});
