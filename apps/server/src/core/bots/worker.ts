import { type Move, seededRandom, type View } from '@42/engine';
import { chooseMove, type Level } from '@42/engine/ai';

export { dealOfDay } from '@42/protocol/daily-deal';

export interface BotTask {
  readonly view: View;
  readonly level: Level;
  readonly seed: number;
  readonly effort?: number;
}

export default function think({ view, level, seed, effort }: BotTask): Move {
  return chooseMove(view, { level, effort, random: seededRandom(seed) });
}
