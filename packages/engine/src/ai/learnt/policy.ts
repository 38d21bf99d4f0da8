import { type DominoIndex, type DominoSet, highest } from '../../rules/domino-set.ts';
import { HAND_SIZE } from '../../rules/dominoes.ts';
import type { SeatIndex } from '../../rules/seats.ts';
import type { Position } from '../position.ts';
import type { Network } from './network.ts';
import { PlayFeatures } from './play-features.ts';

export const isSingle = (set: DominoSet): boolean => (set & (set - 1)) === 0;

const NO_WHIMS = new Float64Array(4 * HAND_SIZE);

/** A partnership that does not always play its policy's favourite, but draws each domino by its chance. */
export interface LoosePair {
  /** Either of its seats. */
  readonly seat: SeatIndex;
  readonly policy: Policy;
  /** By domino: what is added to its score. They hold for a whole deal, so that its play-outs share their luck. */
  readonly whims: Float64Array;
}

/** Gumbel noise: the highest score with it added is a fair draw from the chances. */
export function drawWhims(random: () => number, whims: Float64Array = NO_WHIMS.slice()): Float64Array {
  for (let domino = 0; domino < whims.length; domino++) whims[domino] = -Math.log(-Math.log(random()));
  return whims;
}

/** A learnt player: it scores each legal domino from what the mover knows, and looks no further. */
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
  private score(position: Position, legal: DominoSet, whims: Float64Array): DominoIndex {
    const { features, chances } = this;
    const network = position.terms.nello ? this.nello : this.straight;
    features.describeSituation(position, legal);
    network.consider(features.situation);
    let best = highest(legal);
    for (let rest = legal; rest; rest ^= 1 << highest(rest)) {
      const domino = highest(rest);
      features.describeChoice(position, domino);
      chances[domino] = network.score(features.choice) + whims[domino]!;
      if (chances[domino]! > chances[best]!) best = domino;
    }
    return best;
  }

  /** Fills in `chances`. Above a `temperature` of 1 they are more even than the policy's own. */
  weigh(position: Position, legal: DominoSet, temperature = 1): DominoIndex {
    const { chances } = this;
    const best = this.score(position, legal, NO_WHIMS);
    const top = chances[best]!;
    let total = 0;
    for (let rest = legal; rest; rest ^= 1 << highest(rest)) {
      chances[highest(rest)] = Math.exp((chances[highest(rest)]! - top) / temperature);
      total += chances[highest(rest)]!;
    }
    for (let rest = legal; rest; rest ^= 1 << highest(rest)) chances[highest(rest)]! /= total;
    return best;
  }

  choose(position: Position, whims: Float64Array = NO_WHIMS): DominoIndex {
    const { legal } = position;
    // In sevens a choice is only ever between equals.
    const isForced = isSingle(legal) || position.terms.rankings.rings.length > 0;
    return isForced ? highest(legal) : this.score(position, legal, whims);
  }

  /** Plays every seat but the opponents', each from its own knowledge, until the score is settled. */
  playOut(position: Position, opponents?: LoosePair): Position {
    while (!position.isSettled) {
      const isTheirs = opponents !== undefined && ((position.turn ^ opponents.seat) & 1) === 0;
      position.play((isTheirs ? opponents.policy : this).choose(position, isTheirs ? opponents.whims : NO_WHIMS));
    }
    return position;
  }
}
