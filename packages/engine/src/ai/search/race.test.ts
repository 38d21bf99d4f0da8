import { expect, test } from 'vitest';
import { seededRandom } from '../../index.ts';
import { race } from './race.ts';

const WORK = 6000;

/** Runners that make the bid with these chances, each trial costing one unit of work. */
function raceOf(chances, { sharedLuck = false, graded = -1 } = {}) {
  const random = seededRandom(1);
  const trials = chances.map(() => 0);
  let luck = 0;
  const deals = {
    work: 0,
    next() {
      luck = random();
      return 1;
    },
  };
  function run(runner) {
    deals.work++;
    trials[runner]++;
    const isMade = (sharedLuck ? luck : random()) < chances[runner];
    return { isMade, worth: isMade ? 1 : -1 };
  }
  const favour = chances.map(() => 0);
  const standings = race(deals, favour, WORK, run, (runner) => runner === graded);
  return { standings, trials, work: deals.work };
}

test('the work goes to the close runners, and not to a hopeless one', () => {
  const { trials } = raceOf([0.6, 0.6, 0.1]);
  expect(trials[2]).toBeLessThan(100);
  expect(Math.min(trials[0], trials[1])).toBeGreaterThan(300);
});

test('runners that always end alike leave most of the work unspent', () => {
  expect(raceOf([0.5, 0.5], { sharedLuck: true }).work).toBeLessThan(WORK / 2);
});

test('a graded runner stays in until its gap is beyond doubt', () => {
  const gapInErrors = ({ standings: [best, worse] }) => (best.worth - worse.worth) / worse.error;
  expect(gapInErrors(raceOf([0.6, 0.5]))).toBeLessThan(4);
  expect(gapInErrors(raceOf([0.6, 0.5], { graded: 1 }))).toBeGreaterThanOrEqual(4);
});
