// Chooses a domino when none can change who wins the hand. The points then score nothing, but the bot still plays for
// them, because a partner hates to see count given away.
import { ALL_POINTS } from '../../rules/bids.ts';
import { isVariant } from '../../rules/declarations.ts';
import { type DominoIndex, indexesIn } from '../../rules/domino-set.ts';
import { networks } from '../learnt/networks.ts';
import { mostNatural, sensiblePlays } from '../natural-play.ts';
import { Position } from '../position.ts';
import { chooseDomino } from './choose-domino.ts';
import type { ImaginedDeals } from './imagined-deals.ts';

const DEALS = 24;
/** Dominoes that keep within this many points of each other are equal. */
const EQUAL_POINTS = 0.5;

/** Nobody plays for points in nello or sevens. */
export const hasPoints = ({ terms }: Position): boolean => !isVariant(terms.declaration);

/** A copy of a position as it would be at a table that scores points, where the policy plays for every one. */
function scoredByPoints(position: Position): Position {
  const copy = new Position(position.terms).resume(position);
  // A bid of all the points is never scored by points, so the policy knows no such hand.
  copy.terms = { ...position.terms, target: Math.min(position.terms.target, ALL_POINTS - 1), forPoints: true };
  return copy;
}

/** The domino that the policy would play for points, with no search. */
export function likelyToKeepPoints(position: Position): DominoIndex {
  if (!hasPoints(position)) return mostNatural(position, position.legal);
  return networks().policy.weigh(scoredByPoints(position), sensiblePlays(position));
}

/** The domino that takes the most points for the mover's side, when each is played out to the last trick. */
export function keepingMostPoints(position: Position, deals: ImaginedDeals): DominoIndex {
  if (!hasPoints(position)) return mostNatural(position, position.legal);
  const start = scoredByPoints(position);
  const trial = new Position(start.terms);
  const valued = indexesIn(position.legal).map((domino) => ({ domino, value: 0, prior: 0, error: EQUAL_POINTS }));
  let weights = 0;
  for (let deal = 0; deal < DEALS; deal++) {
    const weight = deals.next();
    weights += weight;
    for (const each of valued) {
      trial.resume(start, deals.hands).play(each.domino);
      const { bidderPoints, defenderPoints } = networks().policy.playOut(trial);
      each.value += weight * (position.isBidding(position.turn) ? bidderPoints : defenderPoints);
    }
  }
  for (const each of valued) each.value /= weights;
  return chooseDomino(position, valued, EQUAL_POINTS);
}
