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
  /** The standard error of that chance. */
  readonly doubt: number;
  /** The standard error of the gap to the best runner. */
  readonly error: number;
}

const FIRST_LAP = 32;
const LAP_GROWTH = 1.3;
/** A runner that trails by this many standard errors is out. */
const CLEARLY = 2.6;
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

/**
 * Tries every runner in the same imagined deals until the work is spent, and stops trying those that are clearly worse.
 * `favour` is what each is granted in advance, in worth.
 */
export function race(
  deals: ImaginedDeals,
  favour: readonly number[],
  work: number,
  run: (runner: number) => Ending,
): Standing[] {
  const runners = favour.map((): Runner => ({ worths: [], made: 0, isOut: false }));
  const weights: number[] = [];
  let leader = runners[0]!;
  let running = runners.length;

  function judgeLap(): void {
    for (const runner of runners) if (!runner.isOut && gapBetween(leader, runner, weights).gap < 0) leader = runner;
    const leaderFavour = favour[runners.indexOf(leader)]!;
    runners.forEach((runner, index) => {
      const { gap, error } = gapBetween(leader, runner, weights);
      runner.isOut ||= gap + leaderFavour - favour[index]! > CLEARLY * error;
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
    const isSpent = weights.length >= MOST_DEALS || (weights.length >= FIRST_LAP && deals.work >= work);
    if (!isSpent && weights.length < lapEnd) continue;
    judgeLap();
    // A lone runner goes on for a while, to learn its chance.
    if (isSpent || (running === 1 && weights.length >= 4 * FIRST_LAP)) break;
    lapEnd *= LAP_GROWTH;
  }

  const total = weights.reduce((sum, weight) => sum + weight);
  const best = leader.worths.reduce((sum, worth, deal) => sum + worth * weights[deal]!, 0) / total;
  return runners.map((runner) => {
    const { gap, error, total: ran } = gapBetween(leader, runner, weights);
    const chance = runner.made / ran;
    return {
      worth: best - gap,
      chance,
      doubt: Math.sqrt(Math.max(0, chance * (1 - chance)) / runner.worths.length),
      error,
    };
  });
}
