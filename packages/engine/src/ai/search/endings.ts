import { ALL_POINTS } from '../../rules/bids.ts';
import type { Contract } from '../../rules/scoring.ts';

import type { Position } from '../position.ts';
import type { Ending } from './race.ts';
import type { Stakes } from './stakes.ts';

/** What each settled position of this contract is worth. */
export function endingsOf(contract: Contract, stakes: Stakes): (position: Position) => Ending {
  const known: Ending[] = [];
  return ({ isMade, bidderPoints, terms }) => {
    const points = terms.forPoints ? bidderPoints : 0;
    const at = isMade ? points + ALL_POINTS + 1 : points;
    known[at] ??= { isMade, worth: stakes(contract, isMade, bidderPoints) };
    return known[at];
  };
}
