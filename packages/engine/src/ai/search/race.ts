import type { ImaginedDeals } from './imagined-deals.ts';

/** How one way of playing ended in one deal: its worth to the mover's team, and whether the bid was made. */
export interface Ending {
  worth: number;
  isMade: boolean;
}

export interface Standing {
  /** The mean worth. */
  readonly worth: number;
  /** How often the bid was made. */
  readonly chance: number;
  /** The standard error of the gap to the best runner. */
  readonly error: number;
}

const LEAST_DEALS = 32;
const FIRST_LAP = 64;
const LAP_GROWTH = 1.3;
/** What more trials of a runner must promise, in worth, by the time that the work is spent. Early ones are cheaper. */
const WORTH_KNOWING = 0.0009;
/** The runner that is being graded stays in until it trails by this many standard errors. */
const BEYOND_DOUBT = 4;
/** A gap that has not shown in so many deals may still be there: it counts as one deal of this size. */
const UNSEEN_GAP = 1;
const MOST_DEALS = 4000;

interface Runner {
  readonly worths: number[];
  made: number;
  isOut: boolean;
}

/** How far one runner trails another over the deals that both ran. The same deals serve both, so their luck cancels. */
function gapBetween(leader: Runner, runner: Runner, weights: readonly number[]) {
  const deals = Math.min(leader.worths.length, runner.worths.length);
  let [total, sum, spread] = [0, 0, 0];
  for (let deal = 0; deal < deals; deal++) {
    total += weights[deal]!;
    sum += weights[deal]! * (leader.worths[deal]! - runner.worths[deal]!);
  }
  const gap = sum / total;
  for (let deal = 0; deal < deals; deal++) {
    spread += (weights[deal]! * (leader.worths[deal]! - runner.worths[deal]! - gap)) ** 2;
  }
  return { gap, error: Math.sqrt(spread / total ** 2 + (UNSEEN_GAP / deals) ** 2), total };
}

/** What it would be worth on average to know a gap exactly. The divisor is a close fit to the normal loss function. */
function worthOfKnowing(gap: number, error: number): number {
  const errors = Math.abs(gap) / error;
  return (error * Math.exp(-(errors ** 2) / 2)) / (2.5 + 2.5 * errors + errors ** 2);
}

/**
 * Tries every runner in the same imagined deals until the work is spent, and stops trying those that are clearly worse
 * or clearly no different. `favour` is what each is granted in advance, in worth.
 */
export function race(
  deals: ImaginedDeals,
  favour: readonly number[],
  work: number,
  run: (runner: number) => Ending,
  isGraded: (runner: number) => boolean,
): Standing[] {
  const runners = favour.map((): Runner => ({ worths: [], made: 0, isOut: false }));
  const weights: number[] = [];
  let leader = runners[0]!;
  let running = runners.length;

  function judgeLap(): void {
    for (const runner of runners) if (!runner.isOut && gapBetween(leader, runner, weights).gap < 0) leader = runner;
    const leaderFavour = favour[runners.indexOf(leader)]!;
    const price = WORTH_KNOWING * Math.sqrt(deals.work / work);
    runners.forEach((runner, index) => {
      if (runner === leader || runner.isOut) return;
      const { gap, error } = gapBetween(leader, runner, weights);
      if (isGraded(index) && gap > 0 && gap < BEYOND_DOUBT * error) return;
      runner.isOut = worthOfKnowing(gap + leaderFavour - favour[index]!, error) < price;
    });
    running = runners.filter(({ isOut }) => !isOut).length;
  }

  for (let lapEnd = FIRST_LAP; ; ) {
    const weight = deals.next();
    weights.push(weight);
    runners.forEach((runner, index) => {
      if (runner.isOut) return;
      const { worth, isMade } = run(index);
      runner.worths.push(worth);
      if (isMade) runner.made += weight;
    });
    const isSpent = weights.length >= MOST_DEALS || (weights.length >= LEAST_DEALS && deals.work >= work);
    if (!isSpent && weights.length < lapEnd) continue;
    judgeLap();
    // A lone runner goes on for a while, to learn its chance.
    if (isSpent || (running === 1 && weights.length >= 2 * FIRST_LAP)) break;
    lapEnd *= LAP_GROWTH;
  }

  const total = weights.reduce((sum, weight) => sum + weight);
  const best = leader.worths.reduce((sum, worth, deal) => sum + worth * weights[deal]!, 0) / total;
  return runners.map((runner) => {
    const { gap, error, total: ran } = gapBetween(leader, runner, weights);
    return { worth: best - gap, chance: runner.made / ran, error };
  });
}
