export { type BotOptions, chooseMove, type SearchOptions } from './choose-move.ts';
export { type Hint, hintFor } from './coach/hint.ts';
export { type Grade, type Review, type ReviewedMove, type ReviewOptions, reviewHand } from './coach/review.ts';
export { LEVELS, type Level } from './levels.ts';
