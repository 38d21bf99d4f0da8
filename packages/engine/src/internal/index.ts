// The engine's small operations, so that the rest of the workspace never copies a rule. They are not published, and any
// of them may change.
export { legalCalls } from '../match/auction.ts';
export { movesIn, playsIn } from '../match/history.ts';
export { isSameMove, moveKey } from '../match/same-move.ts';
export type { Call, Hand, MoveOf } from '../match/state.ts';
export { readNewRules } from '../notation/read-table.ts';
export {
  ALL_POINTS,
  LOWEST_BID,
  markLadder,
  marksFor,
  SPECIAL_BIDS,
  specialAmount,
  variantAmount,
} from '../rules/bids.ts';
export { DIFFERENCES, isVariant } from '../rules/declarations.ts';
export {
  DOUBLES,
  type DominoIndex,
  type DominoSet,
  has,
  highest,
  indexesIn,
  isSingle,
  only,
  setOf,
  sizeOf,
} from '../rules/domino-set.ts';
export { HAND_SIZE, isDouble } from '../rules/dominoes.ts';
export { pointsToSet } from '../rules/goals.ts';
export { defendersOf, handWinner } from '../rules/scoring.ts';
export { acrossFrom, bySeat, placesFrom, seatIndex, sideOf } from '../rules/seats.ts';
export { needsMarkBids } from '../rules/table-rules.ts';
export { distanceFromSeven } from '../rules/tricks.ts';
export { capital, percent } from '../text.ts';
