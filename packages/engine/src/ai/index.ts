export { type BotOptions, chooseMove, type Level, type SearchOptions } from './choose-move.ts';
export { type Hint, hintFor } from './coach/hint.ts';
export { type Grade, type Review, type ReviewedMove, type ReviewOptions, reviewHand } from './coach/review.ts';
