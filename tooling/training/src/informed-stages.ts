// The last stages, in which the finished players' deals become lessons for the beliefs and the informed policy.

import { seededRandom } from '@42/engine';
import { readBeliefs, type StoredNetwork } from '@42/engine/internal/ai';
import { fitBeliefs } from './belief-fitting.ts';
import { playLesson, type TrainingDeal } from './lessons.ts';
import { PolicyFitting } from './policy-fitting.ts';
import type { Players } from './practice-table.ts';
import type { Run } from './training-stage.ts';

/** The lessons are kept in volumes, since they do not all fit in memory. This is each one's deals, for each deal of self-play. */
const VOLUME_DEALS = 0.005;
const VOLUMES = 80;
/** The beliefs are learnt from this many volumes. Each position shows who held every domino, so a few are enough. */
const BELIEF_VOLUMES = 8;
const EPOCHS = 2;
const FIRST_RATE = 0.004;

/** One volume of lessons, which is played when it is first wanted. */
function volumeOf({ seed, deals, checkpoints, report }: Run, players: Players, volume: number): TrainingDeal[] {
  return checkpoints.once(`lessons-${volume}`, () => {
    report(`lessons: volume ${volume + 1} of ${VOLUMES}`);
    // The generator steps through one cycle, so a volume's seed is drawn at random, to start far from the others.
    const random = seededRandom(seededRandom(seed + 10 + volume)() * 2 ** 32);
    return Array.from({ length: Math.ceil(VOLUME_DEALS * deals) }, () => playLesson(players, random) ?? []).flat();
  });
}

function fitPolicy(run: Run, players: Players, straight: StoredNetwork, beliefs: StoredNetwork): StoredNetwork {
  const fitting = new PolicyFitting(straight, readBeliefs(beliefs), seededRandom(run.seed + 5));
  const steps = EPOCHS * VOLUMES;
  for (let step = 0; step < steps; step++) {
    fitting.learner.rate = FIRST_RATE * (1 - step / steps);
    for (const lesson of volumeOf(run, players, step % VOLUMES)) fitting.study(lesson);
    if ((step + 1) % VOLUMES === 0) run.report(`informed policy: ${(step + 1) / VOLUMES} of ${EPOCHS} epochs`);
  }
  return fitting.learner.format();
}

export function learnInformedPlay(run: Run, players: Players, straight: StoredNetwork) {
  const beliefs = run.checkpoints.once('beliefs', () => {
    const lessons = Array.from({ length: BELIEF_VOLUMES }, (_, volume) => volumeOf(run, players, volume));
    return fitBeliefs(lessons.flat(), seededRandom(run.seed + 4));
  });
  return { beliefs, informed: fitPolicy(run, players, straight, beliefs) };
}
