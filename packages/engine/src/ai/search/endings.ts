import { ALL_POINTS } from '../../rules/bids.ts';
import type { Contract } from '../../rules/scoring.ts';
import { networks } from '../learnt/networks.ts';
import type { Position } from '../position.ts';
import type { Ending } from './race.ts';
import type { Stakes } from './stakes.ts';

/** Plays a position of this contract to its end, and tells what that is worth. */
export function endingsOf(contract: Contract, stakes: Stakes): (position: Position) => Ending {
  const { policy } = networks();
  const known: Ending[] = [];
  return (position) => {
    const { isMade, bidderPoints, terms } = policy.playOut(position);
    const points = terms.forPoints ? bidderPoints : 0;
    const at = isMade ? points + ALL_POINTS + 1 : points;
    known[at] ??= { isMade, worth: stakes(contract, isMade, bidderPoints) };
    return known[at];
  };
}
