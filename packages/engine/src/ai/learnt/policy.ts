import { type DominoIndex, type DominoSet, highest } from '../../rules/domino-set.ts';
import { HAND_SIZE } from '../../rules/dominoes.ts';
import type { Position } from '../position.ts';
import type { Network } from './network.ts';
import { PlayFeatures } from './play-features.ts';

export const isSingle = (set: DominoSet): boolean => (set & (set - 1)) === 0;

/** The learnt player: it scores each legal domino from what the mover knows, and looks no further. */
export class Policy {
  readonly features = new PlayFeatures();
  /** By domino, after `weigh`: the chance of playing it. */
  readonly chances = new Float64Array(4 * HAND_SIZE);
  private readonly straight: Network;
  private readonly nello: Network;

  constructor(straight: Network, nello: Network) {
    this.straight = straight;
    this.nello = nello;
  }

  /** Scores the legal dominoes into `chances`, and returns the best. */
  private score(position: Position, legal: DominoSet): DominoIndex {
    const { features, chances } = this;
    const network = position.terms.nello ? this.nello : this.straight;
    features.describeSituation(position, legal);
    network.consider(features.situation);
    let best = highest(legal);
    for (let rest = legal; rest; rest ^= 1 << highest(rest)) {
      const domino = highest(rest);
      features.describeChoice(position, domino);
      chances[domino] = network.score(features.choice);
      if (chances[domino]! > chances[best]!) best = domino;
    }
    return best;
  }

  /** Fills in `chances`. Above a `temperature` of 1 they are more even than the policy's own. */
  weigh(position: Position, legal: DominoSet, temperature = 1): DominoIndex {
    const { chances } = this;
    const best = this.score(position, legal);
    const top = chances[best]!;
    let total = 0;
    for (let rest = legal; rest; rest ^= 1 << highest(rest)) {
      chances[highest(rest)] = Math.exp((chances[highest(rest)]! - top) / temperature);
      total += chances[highest(rest)]!;
    }
    for (let rest = legal; rest; rest ^= 1 << highest(rest)) chances[highest(rest)]! /= total;
    return best;
  }

  /** Plays all four seats, each from its own knowledge, until the score is settled. */
  playOut(position: Position): Position {
    // In sevens a choice is only ever between equals.
    const hasChoices = position.terms.rankings.rings.length === 0;
    while (!position.isSettled) {
      const { legal } = position;
      position.play(hasChoices && !isSingle(legal) ? this.score(position, legal) : highest(legal));
    }
    return position;
  }
}
