import {
  type Features,
  formatWeights,
  LARGEST_WEIGHT,
  Network,
  parseWeights,
  STEPS,
  type StoredNetwork,
} from '@42/engine/internal/ai';

// These are Adam's usual settings, except that β₂ is lower, because the players that produce the data keep changing.
const BETA_1 = 0.9;
const BETA_2 = 0.995;
const EPSILON = 1e-5;
/** Weight decay, which keeps the rows of rare features from drifting. */
const WEIGHT_DECAY = 0.05;
const FIRST_WEIGHTS = 0.08;

export interface Shape {
  readonly inputs: number;
  readonly width: number;
  /** The number of examples in each optimizer step. */
  readonly batch: number;
}

/** The state that a checkpoint must hold for a learner to resume between two examples. */
export interface LearnerState {
  readonly arrays: readonly (Float32Array | Int16Array | Uint8Array)[];
  readonly examples: number;
}

/**
 * Trains a network by Adam with decoupled weight decay (AdamW). The learner keeps floating-point weights, and the
 * network plays with a quantized copy.
 */
export class Learner {
  readonly network: Network;
  rate = 0;
  private readonly shape: Shape;
  private readonly weights: Float32Array;
  private readonly rounded: Int16Array;
  private readonly gradient: Float32Array;
  private readonly firstMoments: Float32Array;
  private readonly secondMoments: Float32Array;
  private readonly rowIsUsed: Uint8Array;
  private readonly forChoice: Float32Array;
  private readonly forSituation: Float32Array;
  private examples = 0;

  /** Training starts from the `stored` weights, or else from random ones. */
  constructor(shape: Shape, random: () => number, stored?: StoredNetwork) {
    const length = (shape.inputs + 1) * shape.width;
    this.shape = shape;
    this.weights = stored
      ? Float32Array.from(parseWeights(stored.weights, stored.width), (steps) => steps / STEPS)
      : Float32Array.from({ length }, () => (2 * random() - 1) * FIRST_WEIGHTS);
    this.rounded = Int16Array.from(this.weights, (weight) => weight * STEPS);
    this.gradient = new Float32Array(length);
    this.firstMoments = new Float32Array(length);
    this.secondMoments = new Float32Array(length);
    this.rowIsUsed = new Uint8Array(shape.inputs + 1).fill(1, -1);
    if (stored)
      for (const [at, weight] of this.weights.entries()) if (weight) this.rowIsUsed[Math.floor(at / shape.width)] = 1;
    this.forChoice = new Float32Array(shape.width);
    this.forSituation = new Float32Array(shape.width);
    this.network = new Network(shape.width, this.rounded);
  }

  get progress(): LearnerState {
    const { weights, rounded, gradient, firstMoments, secondMoments, rowIsUsed, examples } = this;
    return { arrays: [weights, rounded, gradient, firstMoments, secondMoments, rowIsUsed], examples };
  }

  resume({ arrays, examples }: LearnerState): void {
    for (const [at, array] of this.progress.arrays.entries()) array.set(arrays[at]!);
    this.examples = examples;
    this.network.load(this.rounded);
  }

  /**
   * Backpropagates through one choice, in the network's current situation. A positive `amount` raises the choice's
   * score, and a negative one lowers it.
   */
  push(choice: Features, amount: number): void {
    const { network, weights, gradient, forChoice, forSituation } = this;
    const { inputs, width } = this.shape;
    const output = inputs * width;
    network.score(choice);
    for (let unit = 0; unit < width; unit++) {
      const word = network.hidden[unit >> 1]!;
      const level = (unit & 1 ? word : word << 16) >> 16;
      const active = (level & ~(level >> 31)) / STEPS;
      gradient[output + unit]! += amount * active * active;
      forChoice[unit] = 2 * amount * active * weights[output + unit]!;
      forSituation[unit]! += forChoice[unit]!;
    }
    this.spread(choice, forChoice);
  }

  /** Ends an example, once each of its choices has been backpropagated. */
  finish(situation: Features): void {
    this.spread(situation, this.forSituation);
    this.forSituation.fill(0);
    if (++this.examples % this.shape.batch === 0) this.step();
  }

  /** The weights as they are stored, without the rows that never came up. */
  format(): StoredNetwork {
    const { width } = this.shape;
    const used = this.rounded.map((weight, at) => weight * this.rowIsUsed[Math.floor(at / width)]!);
    return { width, weights: formatWeights(used, width) };
  }

  private spread(features: Features, change: Float32Array): void {
    const { gradient } = this;
    const { width } = this.shape;
    for (let feature = 0; feature < features.length; feature++) {
      const row = features.rows[feature]!;
      this.rowIsUsed[row] = 1;
      for (let unit = 0, at = row * width; unit < width; unit++, at++) gradient[at]! += change[unit]!;
    }
  }

  private step(): void {
    const { weights, rounded, gradient, firstMoments, secondMoments, rate, rowIsUsed } = this;
    const { width, batch } = this.shape;
    const stepSize = rate * Math.sqrt(1 - BETA_2 ** (this.examples / batch));
    for (let row = 0; row < rowIsUsed.length; row++) {
      if (!rowIsUsed[row]) continue;
      for (let at = row * width; at < (row + 1) * width; at++) {
        // The tiny constant keeps the moving averages from becoming subnormal floats, which are very slow.
        const slope = gradient[at]! + 1e-12;
        const firstMoment = BETA_1 * firstMoments[at]! + (1 - BETA_1) * slope;
        const spread = BETA_2 * secondMoments[at]! + (1 - BETA_2) * slope * slope;
        const weight =
          weights[at]! * (1 - rate * WEIGHT_DECAY) + (stepSize * firstMoment) / (Math.sqrt(spread) + EPSILON);
        firstMoments[at] = firstMoment;
        secondMoments[at] = spread;
        weights[at] = Math.abs(weight) * STEPS < LARGEST_WEIGHT ? weight : weights[at]!;
        rounded[at] = Math.floor(weights[at]! * STEPS + 0.5);
      }
    }
    gradient.fill(0);
    this.network.load(rounded);
  }
}
