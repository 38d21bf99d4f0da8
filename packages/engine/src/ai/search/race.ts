import type { ImaginedDeals } from './imagined-deals.ts';

/** How one way of playing ended in one deal: its worth to the mover's team, and whether the bid was made. */
export interface Ending {
  worth: number;
  isMade: boolean;
}

export interface RaceStanding {
  /** The mean worth. */
  readonly worth: number;
  /** How often the bid was made. */
  readonly chance: number;
  /** The standard error of the gap to the best candidate. */
  readonly error: number;
}

export interface Budget {
  readonly effort: number;
  /**
   * Whether the winner's chance will be shown. If so, the winner is played out in enough deals to estimate that chance,
   * even after the other candidates have dropped out.
   */
  readonly wantsChance?: boolean;
}

const FIRST_BATCH = 16;
const BATCH_GROWTH = 1.3;
/** The most work that one race may do at an effort of 1, counted in feature rows summed. */
const MAX_WORK = 3_000_000;
/**
 * The cost of summing one feature row, in units of worth, at an effort of 1. A candidate stays in only while more
 * trials are expected to gain more than they cost. Every decision uses the same cost, so the work goes where it gains
 * most: to close decisions, and to late ones, whose play-outs are short.
 */
const COST_PER_ROW = 5.5e-8;
const DEALS_FOR_CHANCE = 200;
/** The candidate that is being graded stays in until it trails by this many standard errors. */
const GRADED_STANDARD_ERRORS = 4;
/**
 * A rare difference between two candidates may not have come up yet, so the standard error allows for one more deal
 * with a gap of this size.
 */
const UNSEEN_GAP = 1.5;
const MAX_DEALS = 4000;

interface Candidate {
  readonly prior: number;
  readonly worths: number[];
  made: number;
  isOut: boolean;
}

/**
 * How far a candidate trails the leader, over the deals that both played. The comparison is paired, so the luck of the
 * deals cancels.
 */
function gapBetween(leader: Candidate, candidate: Candidate, weights: readonly number[]) {
  const deals = Math.min(leader.worths.length, candidate.worths.length);
  let total = 0;
  let sum = 0;
  let spread = 0;
  for (let deal = 0; deal < deals; deal++) {
    total += weights[deal]!;
    sum += weights[deal]! * (leader.worths[deal]! - candidate.worths[deal]!);
  }
  const gap = sum / total;
  for (let deal = 0; deal < deals; deal++) {
    spread += (weights[deal]! * (leader.worths[deal]! - candidate.worths[deal]! - gap)) ** 2;
  }
  return { gap, error: Math.sqrt(spread / total ** 2 + (UNSEEN_GAP / deals) ** 2), total };
}

/** The expected value of perfect information about a gap. The formula closely approximates the normal loss function. */
function valueOfInformation(gap: number, error: number): number {
  const errors = Math.abs(gap) / error;
  return (error * Math.exp(-(errors ** 2) / 2)) / (2.5 + 2.5 * errors + errors ** 2);
}

/**
 * A racing algorithm. It plays every candidate out in the same imagined deals, in growing batches. After each batch it
 * drops any candidate for which doubling the trials would cost more than the information is worth, because that
 * candidate is clearly worse than the leader or clearly no different. `priors` holds a bonus for each candidate, in
 * units of worth.
 */
export function race(
  deals: ImaginedDeals,
  priors: readonly number[],
  { effort, wantsChance }: Budget,
  run: (candidate: number) => Ending,
  isGraded: (candidate: number) => boolean,
): RaceStanding[] {
  const candidates = priors.map((prior): Candidate => ({ prior, worths: [], made: 0, isOut: false }));
  const weights: number[] = [];
  let leader = candidates[0]!;
  let running = candidates.length;

  function dropCandidates(): void {
    for (const candidate of candidates) {
      if (!candidate.isOut && gapBetween(leader, candidate, weights).gap + leader.prior < candidate.prior)
        leader = candidate;
    }
    const trials = candidates.reduce((sum, { worths }) => sum + worths.length, 0);
    // A race's work grows roughly as 1 / √cost, so dividing the cost by the square of the effort scales the work by the
    // effort.
    const cost = ((COST_PER_ROW / effort ** 2) * deals.work * weights.length) / trials;
    candidates.forEach((candidate, index) => {
      if (candidate === leader || candidate.isOut) return;
      const { gap, error } = gapBetween(leader, candidate, weights);
      if (isGraded(index) && gap > 0 && gap < GRADED_STANDARD_ERRORS * error) return;
      candidate.isOut = valueOfInformation(gap + leader.prior - candidate.prior, error) < cost;
    });
    running = candidates.filter(({ isOut }) => !isOut).length;
  }

  for (let batchEnd = FIRST_BATCH; ; ) {
    const weight = deals.next();
    weights.push(weight);
    candidates.forEach((candidate, index) => {
      if (candidate.isOut) return;
      const { worth, isMade } = run(index);
      candidate.worths.push(worth);
      if (isMade) candidate.made += weight;
    });
    const isSpent = weights.length >= MAX_DEALS || (weights.length >= FIRST_BATCH && deals.work >= MAX_WORK * effort);
    if (!isSpent && weights.length < batchEnd) continue;
    dropCandidates();
    if (isSpent || (running === 1 && (!wantsChance || weights.length >= DEALS_FOR_CHANCE))) break;
    batchEnd *= BATCH_GROWTH;
  }

  const total = weights.reduce((sum, weight) => sum + weight);
  const best = leader.worths.reduce((sum, worth, deal) => sum + worth * weights[deal]!, 0) / total;
  return candidates.map((candidate) => {
    const { gap, error, total: ran } = gapBetween(leader, candidate, weights);
    return { worth: best - gap, chance: candidate.made / ran, error };
  });
}
