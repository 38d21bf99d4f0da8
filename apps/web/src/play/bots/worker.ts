import { type Move, parseMatch, seededRandom, type View } from '@42/engine';
import {
  adviseBid,
  type BidQuestion,
  chooseMove,
  explainMove,
  hintFor,
  howItGoesWrong,
  judgeMove,
  type Level,
  reviewHand,
} from '@42/engine/ai';
import { analyseMoves } from '@42/engine/internal/ai';
import { REVIEW_SEED } from '@42/protocol';
import { botsResult, dealOfDay } from '@42/protocol/daily-deal';
import { expose } from 'comlink';

/** A fixed seed, so that the coach always gives the same advice in the same position. */
const seededOptions = () => ({ random: seededRandom(REVIEW_SEED) });

const bots = {
  ready: () => true,
  move: (view: View, level: Level, seed: number) => chooseMove(view, { level, random: seededRandom(seed) }),
  hint: (view: View) => hintFor(view, seededOptions()),
  review: (record: string, thread: number, threads: number, onProgress: (done: number, total: number) => void) =>
    reviewHand(parseMatch(record), { ...seededOptions(), grades: (place) => place % threads === thread, onProgress }),
  analyse: (record: string) => analyseMoves(parseMatch(record), seededOptions()),
  judge: (view: View, move: Move) => judgeMove(view, move, seededOptions()),
  explain: explainMove,
  howItGoesWrong: (view: View, move: Move, better: Move) => howItGoesWrong(view, move, better, seededOptions()),
  advise: (question: BidQuestion) => adviseBid(question, seededOptions()),
  dealOfDay,
  botsResult,
};

export type Bots = typeof bots;

expose(bots);
