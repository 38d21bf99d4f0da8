export { type BotOptions, chooseMove, type SearchOptions } from './choose-move.ts';
export { type Advice, adviseBid, type BidQuestion } from './coach/advise.ts';
export { explainMove } from './coach/explain.ts';
export { type Hint, hintFor } from './coach/hint.ts';
export { type Grade, judgeMove, type Verdict } from './coach/judge.ts';
export { type Review, type ReviewedMove, type ReviewOptions, reviewHand } from './coach/review.ts';
export { howItGoesWrong } from './coach/wrong-line.ts';
export { LEVELS, type Level } from './levels.ts';
