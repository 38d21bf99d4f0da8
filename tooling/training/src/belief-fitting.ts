import { has, indexesIn, isSingle } from '@42/engine/internal';
import {
  BELIEF_INPUTS,
  Beliefs,
  cellOf,
  formatWeights,
  type Position,
  STEPS,
  type StoredNetwork,
} from '@42/engine/internal/ai';
import { startOf, type TrainingDeal } from './lessons.ts';

const RATE = 0.15;
/** AdaGrad's sums start from this, so that a row's first few examples do not move it far. */
const FIRST_SQUARES = 1;
/** One position in this many is learnt from, because the positions of one deal teach much the same. */
const SAMPLING = 3;

/** Learns who holds what from the true hands of the lessons, by logistic regression with AdaGrad. */
export function fitBeliefs(lessons: Iterable<TrainingDeal>, random: () => number): StoredNetwork {
  const weights = new Float64Array(BELIEF_INPUTS);
  const squares = new Float64Array(BELIEF_INPUTS).fill(FIRST_SQUARES);
  const factors = new Float32Array(BELIEF_INPUTS).fill(1);
  const beliefs = new Beliefs(factors);

  function correct(cell: number, error: number): void {
    const { rows, length } = beliefs.evidence[cell]!;
    for (let at = 0; at < length; at++) {
      const row = rows[at]!;
      squares[row]! += error * error;
      weights[row]! += (RATE * error) / Math.sqrt(squares[row]!);
      factors[row] = Math.exp(weights[row]!);
    }
  }

  function learnFrom(position: Position): void {
    beliefs.infer(position);
    for (const domino of indexesIn(position.unplayed & ~position.hands[position.turn]!)) {
      for (let seat = 0; seat < 4; seat++) {
        const cell = cellOf(seat, domino);
        if (beliefs.odds[cell]! > 0) correct(cell, Number(has(position.hands[seat]!, domino)) - beliefs.chances[cell]!);
      }
    }
  }

  for (const lesson of lessons) {
    const position = startOf(lesson);
    beliefs.start(position, lesson.calls);
    for (const played of lesson.plays) {
      if (!isSingle(position.legal) && random() * SAMPLING < 1) learnFrom(position);
      beliefs.watch(position, played);
      position.play(played);
    }
  }
  const rounded = Int16Array.from(weights, (weight) => Math.round(weight * STEPS));
  return { width: 1, weights: formatWeights(rounded, 1) };
}
