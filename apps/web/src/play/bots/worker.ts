import { parseMatch, seededRandom, type View } from '@42/engine';
import { chooseMove, hintFor, type Level, reviewHand } from '@42/engine/ai';
import { REVIEW_SEED } from '@42/protocol';
import { expose } from 'comlink';
import { botsResult, dealOfDay } from '../daily/daily-deal.ts';

const bots = {
  ready: () => true,
  move: (view: View, level: Level, seed: number, effort?: number) =>
    chooseMove(view, { level, effort, random: seededRandom(seed) }),
  hint: (view: View) => hintFor(view, { random: seededRandom(REVIEW_SEED) }),
  review: (record: string, hand: number, onProgress: (done: number, total: number) => void) =>
    reviewHand(parseMatch(record), { hand, random: seededRandom(REVIEW_SEED), onProgress }),
  dealOfDay,
  botsResult,
};

export type Bots = typeof bots;

expose(bots);
