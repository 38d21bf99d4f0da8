export { apply, legalMoves } from './match/apply.ts';
export { highBid, shakerIsForced } from './match/auction.ts';
export { randomDeal, seededRandom } from './match/deal.ts';
export { type HandHistory, historyOf, scoreBefore } from './match/history.ts';
export { imagineDeal } from './match/imagine-deal.ts';
export { layDownOrder } from './match/lay-down.ts';
export { matchFrom } from './match/match-from.ts';
export { type ScoredHand, scoreHands } from './match/score-hands.ts';
export {
  type Action,
  createMatch,
  type Deal,
  type HandResult,
  type Match,
  type Move,
  type Trick,
} from './match/state.ts';
export { type View, type Viewer, viewFor } from './match/view.ts';
export { formatMatch } from './notation/format.ts';
export { parseMatch } from './notation/parse.ts';
export { DECLARATIONS, type Declaration, isTrump, type Suit, suitsOf, type Trump } from './rules/declarations.ts';
export { countOf, DOMINOES, type Domino, endsOf, parseDomino } from './rules/dominoes.ts';
export { RuleError, type RuleErrorCode } from './rules/rule-error.ts';
export type { Contract } from './rules/scoring.ts';
export { SEATS, type Seat, seatAfter, type Team, teamOf } from './rules/seats.ts';
export { PRESETS, RULE_CHOICES, type Rules } from './rules/table-rules.ts';
export { type Play, trickWinner } from './rules/tables.ts';
