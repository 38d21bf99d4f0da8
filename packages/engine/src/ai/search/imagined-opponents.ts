import type { SeatIndex } from '../../rules/seats.ts';
import { networks } from '../learnt/networks.ts';
import { drawWhims, type LoosePair } from '../learnt/policy.ts';

/**
 * The mover's opponents in each imagined deal, by its number: strong in one deal, and ordinary in the next.
 * Against any one kind, the search would find plays that work only on that kind's quirks.
 */
export function imaginedOpponents(mover: SeatIndex, random: () => number): (deal: number) => LoosePair {
  const { policy, ordinary } = networks();
  const pair = { seat: mover ^ 1, policy, whims: drawWhims(random) };
  let latest = 0;
  return (deal) => {
    if (deal !== latest) {
      latest = deal;
      pair.policy = pair.policy === policy ? ordinary : policy;
      drawWhims(random, pair.whims);
    }
    return pair;
  };
}
