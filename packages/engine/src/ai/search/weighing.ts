// Chooses among calls, or among trumps. The networks' estimates are a prior, and play-outs correct it. Both are taken
// to have normal errors, so the two are averaged with weights that are the inverses of their variances.

/** A call or a declaration that might be chosen. */
export interface Option {
  /** Its worth, as the networks see it. */
  readonly estimate: number;
  /** The usual error of that estimate. */
  readonly doubt: number;
  /** Whether it must prove itself in play-outs before it is chosen, however good its estimate. */
  readonly isCostly?: boolean;
  /** By how much it must beat the others to be chosen. */
  readonly margin: number;
  /** Plays it out in the latest deal, and returns the worth of the ending. */
  play(): number;
}

export interface Deals {
  /** Moves on to the next deal, and returns its weight. */
  next(): number;
}

/** A worth, or a difference of two, with its standard error. */
interface Measurement {
  readonly mean: number;
  readonly error: number;
}

/** An option is played out while a gain over the leader is within this many standard errors. */
const STANDARD_ERRORS = 1.8;
/**
 * Nothing drops out behind a costly leader in fewer deals than this, at an effort of 1, because the networks' errors on
 * such calls have long tails.
 */
const DEALS_TO_PROVE = 48;
const BATCH = 16;
/** The most deals for one choice, at an effort of 1. */
const MAX_DEALS = 600;
/** The deals in which a move that is being graded is compared with the chosen one, at an effort of 1. */
const DEALS_TO_GRADE = 400;
/** A rare result may not have come up yet, so an error allows for one more deal that differs by this much. */
const UNSEEN_GAP = 3;
/** Real players differ from the imagined ones, so no number of deals makes a gap surer than this. */
const MODEL_ERROR = 0.04;

const NOT_PLAYED: Measurement = { mean: 0, error: Infinity };

function measure(values: readonly number[], weights: readonly number[]): Measurement {
  if (values.length === 0) return NOT_PLAYED;
  const total = values.reduce((sum, _, deal) => sum + weights[deal]!, 0);
  const mean = values.reduce((sum, value, deal) => sum + weights[deal]! * value, 0) / total;
  const spread = values.reduce((sum, value, deal) => sum + (weights[deal]! * (value - mean)) ** 2, 0);
  return { mean, error: Math.sqrt(spread / total ** 2 + (UNSEEN_GAP / values.length) ** 2) };
}

function combine(one: Measurement, other: Measurement): Measurement {
  const oneWeight = 1 / one.error ** 2;
  const otherWeight = 1 / other.error ** 2;
  const total = oneWeight + otherWeight;
  return { mean: (oneWeight * one.mean + otherWeight * other.mean) / total, error: Math.sqrt(1 / total) };
}

/** Plays options out in the same deals (common random numbers), so that the luck of the deals cancels in each gap. */
export class Weighing {
  private readonly deals: Deals;
  private readonly weights: number[] = [];
  private readonly worths = new Map<Pick<Option, 'play'>, number[]>();

  constructor(deals: Deals) {
    this.deals = deals;
  }

  /** Plays `count` more deals. An option that has missed a deal may not play again. */
  play(options: readonly Pick<Option, 'play'>[], count: number): this {
    for (let deal = 0; deal < count; deal++) {
      this.weights.push(this.deals.next());
      for (const option of options) {
        const worths = this.worths.get(option) ?? [];
        this.worths.set(option, worths);
        worths.push(option.play());
      }
    }
    return this;
  }

  /** How much more one option is worth than another, by the play-outs alone, in the deals that both have played. */
  playedGap(one: Pick<Option, 'play'>, other: Pick<Option, 'play'>): Measurement {
    const others = this.worths.get(other) ?? [];
    const ones = (this.worths.get(one) ?? []).slice(0, others.length);
    const gaps = ones.map((worth, deal) => worth - others[deal]!);
    return measure(gaps, this.weights);
  }

  /** How much more one option is worth than another, by the networks and the play-outs together. */
  gap(one: Option, other: Option): Measurement {
    const prior = { mean: one.estimate - other.estimate, error: Math.sqrt(one.doubt ** 2 + other.doubt ** 2) };
    return combine(prior, this.playedGap(one, other));
  }

  /**
   * Races the options (sequential elimination), and returns the best. One drops out when it is unlikely to beat the
   * leader by more than `tolerance`, so a clear choice costs no deal at all. A costly leader is allowed no tolerance.
   */
  choose<Choice extends Option>(options: readonly Choice[], tolerance: number, effort: number): Choice {
    const lead = (one: Option, other: Option) => this.gap(one, other).mean - one.margin + other.margin;
    for (let running = options; ; ) {
      const leader = running.reduce((best, option) => (lead(option, best) > 0 ? option : best));
      const isUnproven = leader.isCostly && this.weights.length < DEALS_TO_PROVE * effort;
      const mightWin = (option: Option) => {
        const { mean, error } = this.gap(leader, option);
        if (leader.isCostly) return isUnproven || STANDARD_ERRORS * error > lead(leader, option);
        // The work grows as the square of the precision, so this scales the work by the effort.
        return STANDARD_ERRORS * error - mean > tolerance / Math.sqrt(effort);
      };
      running = running.filter((option) => option === leader || mightWin(option));
      if (running.length === 1 || this.weights.length >= MAX_DEALS * effort) return leader;
      this.play(running, BATCH);
    }
  }

  /**
   * Returns a function that gives an option's worth, and the error of its gap to the chosen one. The option that is
   * being `graded` is compared in fresh deals, since the race drops a poor option before it knows how poor.
   */
  standings(chosen: Option, graded: Option | undefined, effort: number) {
    const played = measure(this.worths.get(chosen) ?? [], this.weights);
    const best = combine({ mean: chosen.estimate, error: chosen.doubt }, played).mean;
    return (option: Option) => {
      if (option === chosen) return { worth: best, error: MODEL_ERROR };
      const weighing =
        option === graded ? new Weighing(this.deals).play([chosen, graded], DEALS_TO_GRADE * effort) : this;
      const { mean, error } = weighing.gap(chosen, option);
      return {
        worth: weighing.worths.has(option) ? best - mean : option.estimate,
        error: Math.max(error, MODEL_ERROR),
      };
    };
  }
}
