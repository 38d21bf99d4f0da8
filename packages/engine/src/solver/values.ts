// Finds the exact value of each play in an open position. A value is the points that the bidders have yet to take.
import { ALL_POINTS } from '../rules/bids.ts';
import { isVariant } from '../rules/declarations.ts';
import { type DominoIndex, indexesIn } from '../rules/domino-set.ts';
import { NO_LEAD, playable, tablesFor } from '../rules/tables.ts';
import { pointProbe } from './point-search.ts';
import type { OpenPosition, Probe } from './position.ts';
import { suddenDeathProbe } from './sudden-death-search.ts';

/** The searches share their state at module level, so a probe is valid only until the next one is created. */
function probeFor(position: OpenPosition): Probe {
  return isVariant(position.declaration) ? suddenDeathProbe(position) : pointProbe(position);
}

const legalIn = ({ declaration, held, turn, trick }: OpenPosition): DominoIndex[] =>
  indexesIn(playable(tablesFor(declaration), held[turn]!, trick[0] ?? NO_LEAD));

/**
 * Finds the exact value from a first guess by MTD(f): each null-window probe starts from the bound that the last one
 * proved.
 */
function exactValue(probe: Probe, domino: DominoIndex, guess: number): number {
  let lower = 0;
  let upper = ALL_POINTS;
  let bound = guess;
  while (lower < upper) {
    const need = Math.max(bound, lower + 1);
    bound = probe(domino, need);
    if (bound >= need) lower = bound;
    else upper = bound;
  }
  return lower;
}

/** Each legal domino, from 6-6 down, with the points that the bidders go on to take under best play. */
export function valuesOfPlays(position: OpenPosition): { domino: DominoIndex; points: number }[] {
  const probe = probeFor(position);
  let points = ALL_POINTS / 2;
  return legalIn(position).map((domino) => {
    points = exactValue(probe, domino, points);
    return { domino, points };
  });
}
