import { type DominoSet, has, indexesIn } from '@42/engine/internal';
import {
  type Beliefs,
  formatWeights,
  InformedFeatures,
  mostNatural,
  NetworkPolicy,
  type Position,
  parseWeights,
  STEPS,
  type StoredNetwork,
  sensiblePlays,
} from '@42/engine/internal/ai';
import { INPUTS } from './inputs.ts';
import { Learner } from './learner.ts';
import { startOf, type TrainingDeal } from './lessons.ts';

const WIDTH = 64;
const BATCH = 4096;
/** The largest first weight from a feature to a new unit. */
const FIRST_WEIGHTS = 0.08;
/** Of the turns at which every domino ends alike, one in this many is trained on, with this many times the weight. */
const IDLE_SAMPLING = 10;
/** Above 1, the dominoes that the policy thinks a little worse are learnt from too, and not only its close choices. */
const TEMPERATURE = 2;
/** A domino with less chance than this adds next to nothing to the gradient, so the work is saved. */
const MIN_CHANCE = 0.002;
/** The weight of the entropy bonus. A gap of 1 between two scores comes to stand for this gap in the chance of winning. */
const ENTROPY_WEIGHT = 0.016;
/** Among equals the policy learns to prefer the natural domino by this much, as people do. */
const NATURAL_LOG_ODDS = 0.25;

/**
 * The play-out policy's weights in a network with more units and more features, which at first plays exactly as it
 * does, because the new rows and the new units' outputs are 0.
 */
function widened({ width, weights }: StoredNetwork, random: () => number): StoredNetwork {
  const narrow = parseWeights(weights, width);
  const wide = new Int16Array((INPUTS.informed + 1) * WIDTH);
  const shift = INPUTS.informedSituation - INPUTS.playSituation;
  for (let row = 0; row < INPUTS.play; row++) {
    const start = (row < INPUTS.playSituation ? row : row + shift) * WIDTH;
    const known = narrow.subarray(row * width, (row + 1) * width);
    if (known.every((weight) => weight === 0)) continue;
    wide.set(known, start);
    for (let unit = width; unit < WIDTH; unit++) wide[start + unit] = (2 * random() - 1) * FIRST_WEIGHTS * STEPS;
  }
  wide.set(narrow.subarray(-width), INPUTS.informed * WIDTH);
  return { width: WIDTH, weights: formatWeights(wide, WIDTH) };
}

/** Trains the informed policy on lessons. Its scores are moved towards the results of the play-outs. */
export class PolicyFitting {
  readonly learner: Learner;
  private readonly beliefs: Beliefs;
  private readonly policy: NetworkPolicy;
  private readonly random: () => number;

  constructor(straight: StoredNetwork, beliefs: Beliefs, random: () => number) {
    const shape = { inputs: INPUTS.informed, width: WIDTH, batch: BATCH };
    this.learner = new Learner(shape, random, widened(straight, random));
    this.beliefs = beliefs;
    this.policy = new NetworkPolicy(this.learner.network, this.learner.network, new InformedFeatures(beliefs));
    this.random = random;
  }

  study(lesson: TrainingDeal): void {
    const position = startOf(lesson);
    this.beliefs.start(position, lesson.calls);
    for (const [turn, played] of lesson.plays.entries()) {
      const winning = lesson.winning[turn] ?? null;
      if (winning !== null) this.teach(position, winning);
      this.beliefs.watch(position, played);
      position.play(played);
    }
  }

  /** One policy-gradient update, as in self-play. */
  private teach(position: Position, winning: DominoSet): void {
    const { learner, policy } = this;
    const { legal } = position;
    const isIdle = winning === 0 || winning === legal;
    if (isIdle && this.random() * IDLE_SAMPLING >= 1) return;
    policy.weigh(position, legal, TEMPERATURE);
    const dominoes = indexesIn(legal);
    const chances = dominoes.map((domino) => policy.chances[domino]!);
    const natural = mostNatural(position, sensiblePlays(position));
    const values = dominoes.map((domino, at) => {
      const habit = domino === natural ? NATURAL_LOG_ODDS : 0;
      const logOdds = TEMPERATURE * Math.log(chances[at]! + Number.MIN_VALUE);
      return Number(has(winning, domino)) + ENTROPY_WEIGHT * (habit - logOdds);
    });
    const mean = values.reduce((sum, value, at) => sum + value * chances[at]!, 0);
    for (const [at, domino] of dominoes.entries()) {
      if (chances[at]! < MIN_CHANCE) continue;
      policy.features.describeChoice(position, domino);
      learner.push(policy.features.choice, (isIdle ? IDLE_SAMPLING : 1) * chances[at]! * (values[at]! - mean));
    }
    learner.finish(policy.features.situation);
  }
}
