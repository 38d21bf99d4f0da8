import { seededRandom } from '@42/engine';
import type { Checkpoints } from './checkpoints.ts';
import type { Learner, LearnerState } from './learner.ts';

export interface Run {
  readonly seed: number;
  /** The number of deals in the first stage. The later stages' numbers are in proportion to it. */
  readonly deals: number;
  readonly checkpoints: Checkpoints;
  report(progress: string): void;
}

interface Checkpoint {
  readonly dealsDone: number;
  readonly numbersDrawn: number;
  readonly learners: readonly LearnerState[];
}

const CHECKPOINTS = 20;

/**
 * A stage of training that learns deal by deal. If it is stopped and resumed, it ends with the same weights as an
 * unbroken run.
 */
export class TrainingStage {
  private readonly name: string;
  private readonly run: Run;
  private readonly source: () => number;
  private numbersDrawn = 0;

  constructor(name: string, run: Run, seed: number) {
    this.name = name;
    this.run = run;
    this.source = seededRandom(seed);
  }

  /**
   * The stage must take all its random numbers from here, so that a resumed run can skip those that were already drawn.
   */
  readonly random = (): number => {
    this.numbersDrawn++;
    return this.source();
  };

  /** Runs the stage from its last checkpoint. `playDeal` is given the share of the stage that remains. */
  runDeals(deals: number, learners: readonly Learner[], playDeal: (remaining: number) => void): void {
    const { checkpoints, report } = this.run;
    const file = `${this.name}.partial`;
    const kept = checkpoints.read<Checkpoint>(file);
    if (kept) {
      for (const [at, learner] of learners.entries()) learner.resume(kept.learners[at]!);
      while (this.numbersDrawn < kept.numbersDrawn) this.random();
    }
    for (let deal = (kept?.dealsDone ?? 0) + 1; deal <= deals; deal++) {
      playDeal(1 - deal / deals);
      if (deal % Math.ceil(deals / CHECKPOINTS) > 0) continue;
      const progress = learners.map((learner) => learner.progress);
      checkpoints.write(file, { dealsDone: deal, numbersDrawn: this.numbersDrawn, learners: progress });
      report(`${this.name}: ${deal} of ${deals} deals`);
    }
  }
}
