import { type DominoIndex, type DominoSet, highest, isSingle, withoutHighest } from '../rules/domino-set.ts';
import { HAND_SIZE } from '../rules/dominoes.ts';
import type { Position } from './position.ts';

/** By domino: what is added to its score. It holds for a whole deal, so that its play-outs share their luck. */
export type Noise = Float64Array;

export const NO_NOISE: Noise = new Float64Array(4 * HAND_SIZE);

/** Gumbel noise: the highest score with it added is a fair draw from the chances. */
export function drawNoise(random: () => number, noise: Noise = NO_NOISE.slice()): Noise {
  for (let domino = 0; domino < noise.length; domino++) noise[domino] = -Math.log(-Math.log(random()));
  return noise;
}

/** A player who scores each legal domino from what the mover knows, and looks no further. */
export abstract class PlayStyle {
  /** By domino, after `weigh`: the chance of playing it. */
  readonly chances = new Float64Array(4 * HAND_SIZE);

  /** Puts each legal domino's log odds and noise into `chances`, and returns the best. */
  protected abstract score(position: Position, legal: DominoSet, noise: Noise): DominoIndex;

  /** Fills in `chances`. Above a `temperature` of 1 they are more even than the player's own. */
  weigh(position: Position, legal: DominoSet, temperature = 1): DominoIndex {
    const { chances } = this;
    const best = this.score(position, legal, NO_NOISE);
    const top = chances[best]!;
    let total = 0;
    for (let rest = legal; rest; rest = withoutHighest(rest)) {
      chances[highest(rest)] = Math.exp((chances[highest(rest)]! - top) / temperature);
      total += chances[highest(rest)]!;
    }
    for (let rest = legal; rest; rest = withoutHighest(rest)) chances[highest(rest)]! /= total;
    return best;
  }

  choose(position: Position, noise: Noise = NO_NOISE): DominoIndex {
    const { legal } = position;
    // In sevens a choice is only ever between equals.
    const isForced = isSingle(legal) || position.terms.rankings.rings.length > 0;
    return isForced ? highest(legal) : this.score(position, legal, noise);
  }
}
