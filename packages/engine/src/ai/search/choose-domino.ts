import type { DominoIndex } from '../../rules/domino-set.ts';
import { looksWrong, naturalness } from '../natural-play.ts';
import type { Position } from '../position.ts';
import { bestBy } from './appraisal.ts';

export interface ValuedDomino {
  readonly domino: DominoIndex;
  readonly value: number;
  /** A bonus that decides between close values, but not between equal ones. */
  readonly prior: number;
  /** The standard error of the gap to the best domino. */
  readonly error: number;
}

/** A domino that looks wrong is played only if it wins by this many standard errors. */
const ODD_PLAY_STANDARD_ERRORS = 2;

/**
 * Chooses the domino with the best value, except that one that would look wrong to partner must be clearly better.
 * Values within `margin` of the best count as equal, and the most natural of those dominoes is chosen.
 */
export function chooseDomino(position: Position, valued: readonly ValuedDomino[], margin: number): DominoIndex {
  const sensible = valued.filter(({ domino }) => !looksWrong(position, domino));
  const noise = sensible.length > 0 ? bestBy(sensible, ({ value }) => value).error : 0;
  const scoreOf = (each: ValuedDomino) =>
    each.value + each.prior - (sensible.includes(each) ? 0 : ODD_PLAY_STANDARD_ERRORS * Math.max(each.error, noise));
  const best = bestBy(valued, scoreOf);
  const equals = [best, ...sensible.filter(({ value }) => Math.abs(value - best.value) < margin)];
  return bestBy(equals, ({ domino }) => naturalness(position, domino)).domino;
}
