// Each stage starts from the stored form of the last, and has its own random numbers, so that it can be run alone.
import { HandJudge } from '../../../packages/engine/src/ai/learnt/hand-judge.ts';
import { readNetwork } from '../../../packages/engine/src/ai/learnt/network.ts';
import { Policy } from '../../../packages/engine/src/ai/learnt/policy.ts';
import type { StoredNetwork } from '../../../packages/engine/src/ai/learnt/weights-text.ts';
import { seededRandom } from '../../../packages/engine/src/match/deal.ts';
import { imitateOrdinaryPlay } from './imitation.ts';
import { type Pupil, SelfPlay } from './self-play.ts';

type Stored = Record<Pupil, StoredNetwork>;

interface Course {
  readonly name: string;
  readonly deals: number;
  readonly firstRate: number;
  /** The policy starts by trying many dominoes, and ends nearly sure of one. */
  readonly firstEvenness: number;
}

const LAST_EVENNESS = 0.008;
const REPORTS = 20;
/** The later stages' deals, for each deal of the first. */
const [WATCHED, SPARRED] = [0.006, 0.3];
/** The rest of the last stage is still self-play, so that the policy is no weaker against strong players. */
const SPARRING_SHARE = 0.65;

const report = (progress: string) => console.error(`${progress}, ${process.uptime().toFixed()} s`);

function follow(course: Course, selfPlay: SelfPlay, sparring?: () => Policy | undefined): Stored {
  const { name, deals, firstRate, firstEvenness } = course;
  const { straight, nello, judge } = selfPlay.learners;
  for (let deal = 1; deal <= deals; deal++) {
    const remaining = 1 - deal / deals;
    straight.rate = nello.rate = judge.rate = firstRate * remaining;
    selfPlay.evenness = LAST_EVENNESS + (firstEvenness - LAST_EVENNESS) * remaining;
    selfPlay.playDeal(sparring?.());
    if (deal % Math.ceil(deals / REPORTS) === 0) report(`${name}: ${deal} of ${deals} deals`);
  }
  return { straight: straight.format(), nello: nello.format(), judge: judge.format() };
}

export const playItself = (seed: number, deals: number): Stored =>
  follow({ name: 'self-play', deals, firstRate: 0.006, firstEvenness: 0.03 }, new SelfPlay(seededRandom(seed)));

export function watchOrdinaryPlay(seed: number, deals: number, { judge }: Stored): StoredNetwork {
  const watched = Math.ceil(WATCHED * deals);
  report(`watching ordinary players: ${watched} deals`);
  return imitateOrdinaryPlay(new HandJudge(readNetwork(judge)), watched, seededRandom(seed + 1));
}

export function spar(seed: number, deals: number, stored: Stored, ordinary: StoredNetwork): Stored {
  const random = seededRandom(seed + 2);
  const sparring = new Policy(readNetwork(ordinary), readNetwork(stored.nello));
  const course = { name: 'sparring', deals: Math.ceil(SPARRED * deals), firstRate: 0.002, firstEvenness: 0.012 };
  return follow(course, new SelfPlay(random, stored), () => (random() < SPARRING_SHARE ? sparring : undefined));
}
