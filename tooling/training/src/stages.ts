// Each stage starts from the stored form of the last, and has its own random numbers, so that it can be run alone.

import { seededRandom } from '@42/engine';
import { CallJudge, HandJudge, NetworkPolicy, readNetwork, type StoredNetwork } from '@42/engine/internal/ai';
import { AuctionPractice } from './auction-practice.ts';
import { imitateOrdinaryPlay } from './imitation.ts';
import { learnInformedPlay } from './informed-stages.ts';
import type { Players } from './practice-table.ts';
import { type NetworkName, SelfPlay } from './self-play.ts';
import { type Run, TrainingStage } from './training-stage.ts';

type Stored = Record<NetworkName, StoredNetwork>;

interface Schedule {
  readonly deals: number;
  readonly firstRate: number;
  /**
   * The entropy bonus starts at this weight and falls, so that the policy explores at first and ends nearly sure of one
   * domino.
   */
  readonly firstEntropyWeight: number;
}

const LAST_ENTROPY_WEIGHT = 0.008;
/** The imitation stage's deals, for each deal of self-play. */
const IMITATION_DEALS = 0.006;
/** The sparring stage's deals, for each deal of self-play. */
const SPARRING_DEALS = 0.3;
/** The auction stage's deals, for each deal of self-play. */
const AUCTION_DEALS = 0.4;
/**
 * The share of the sparring deals that are played against ordinary players. The rest are self-play, so that the policy
 * gets no weaker against strong players.
 */
const SPARRING_SHARE = 0.65;
const FIRST_AUCTION_RATE = 0.003;

function learnPlay(
  stage: TrainingStage,
  schedule: Schedule,
  selfPlay: SelfPlay,
  sparring?: () => NetworkPolicy | undefined,
): Stored {
  const { deals, firstRate, firstEntropyWeight } = schedule;
  const { straight, nello, judge } = selfPlay.learners;
  stage.runDeals(deals, [straight, nello, judge], (remaining) => {
    straight.rate = nello.rate = judge.rate = firstRate * remaining;
    selfPlay.entropyWeight = LAST_ENTROPY_WEIGHT + (firstEntropyWeight - LAST_ENTROPY_WEIGHT) * remaining;
    selfPlay.playDeal(sparring?.());
  });
  return { straight: straight.format(), nello: nello.format(), judge: judge.format() };
}

function runSelfPlay(run: Run): Stored {
  const stage = new TrainingStage('self-play', run, run.seed);
  return learnPlay(stage, { deals: run.deals, firstRate: 0.006, firstEntropyWeight: 0.03 }, new SelfPlay(stage.random));
}

function watchOrdinaryPlay({ seed, deals, report }: Run, { judge }: Stored): StoredNetwork {
  const watched = Math.ceil(IMITATION_DEALS * deals);
  report(`watching ordinary players: ${watched} deals`);
  return imitateOrdinaryPlay(new HandJudge(readNetwork(judge)), watched, seededRandom(seed + 1));
}

function spar(run: Run, stored: Stored, ordinary: StoredNetwork): Stored {
  const stage = new TrainingStage('sparring', run, run.seed + 2);
  const { random } = stage;
  const sparring = new NetworkPolicy(readNetwork(ordinary), readNetwork(stored.nello));
  const schedule = { deals: Math.ceil(SPARRING_DEALS * run.deals), firstRate: 0.002, firstEntropyWeight: 0.012 };
  return learnPlay(stage, schedule, new SelfPlay(random, stored), () =>
    random() < SPARRING_SHARE ? sparring : undefined,
  );
}

function learnPlayers(run: Run): Stored & { ordinary: StoredNetwork } {
  const selfTaught = run.checkpoints.once('self-play', () => runSelfPlay(run));
  const ordinary = run.checkpoints.once('imitation', () => watchOrdinaryPlay(run, selfTaught));
  return { ...spar(run, selfTaught, ordinary), ordinary };
}

function playersFrom(stored: ReturnType<typeof learnPlayers>): Omit<Players, 'callJudge'> {
  const nello = readNetwork(stored.nello);
  return {
    policy: new NetworkPolicy(readNetwork(stored.straight), nello),
    ordinary: new NetworkPolicy(readNetwork(stored.ordinary), nello),
    judge: new HandJudge(readNetwork(stored.judge)),
  };
}

function learnAuction(run: Run, stored: ReturnType<typeof learnPlayers>): StoredNetwork {
  const stage = new TrainingStage('auction', run, run.seed + 3);
  const practice = new AuctionPractice(playersFrom(stored), stage.random);
  stage.runDeals(Math.ceil(AUCTION_DEALS * run.deals), [practice.learner], (remaining) => {
    practice.learner.rate = FIRST_AUCTION_RATE * remaining;
    practice.playDeal();
  });
  return practice.learner.format();
}

/** All the networks, from nothing or from the run's checkpoints. */
export function train(run: Run): Record<string, StoredNetwork> {
  const players = run.checkpoints.once('sparring', () => learnPlayers(run));
  const auction = run.checkpoints.once('auction', () => learnAuction(run, players));
  const callJudge = new CallJudge(readNetwork(auction));
  return { ...players, auction, ...learnInformedPlay(run, { ...playersFrom(players), callJudge }, players.straight) };
}
