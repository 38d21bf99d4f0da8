import { type DominoIndex, type DominoSet, highest, withoutHighest } from '../../rules/domino-set.ts';
import { type SeatIndex, sameSide } from '../../rules/seats.ts';
import { NO_NOISE, type Noise, PlayStyle } from '../play-style.ts';
import type { Position } from '../position.ts';
import type { Network } from './network.ts';
import { PlayFeatures } from './play-features.ts';

/**
 * A partnership whose plays are sampled from its policy's probabilities, so that it does not always play the
 * best-scored domino.
 */
export interface SampledPair {
  /** Either of the partnership's seats. */
  readonly seat: SeatIndex;
  readonly player: PlayStyle;
  readonly noise: Noise;
}

/** A player who scores dominoes with a policy network: one for nello, and one for every other contract. */
export class NetworkPolicy extends PlayStyle {
  readonly features: PlayFeatures;
  private readonly straight: Network;
  private readonly nello: Network;

  constructor(straight: Network, nello: Network, features = new PlayFeatures()) {
    super();
    this.features = features;
    this.straight = straight;
    this.nello = nello;
  }

  protected score(position: Position, legal: DominoSet, noise: Noise): DominoIndex {
    const { features, chances } = this;
    const network = position.terms.nello ? this.nello : this.straight;
    features.describeSituation(position, legal);
    network.setSituation(features.situation);
    let best = highest(legal);
    for (let rest = legal; rest; rest = withoutHighest(rest)) {
      const domino = highest(rest);
      features.describeChoice(position, domino);
      chances[domino] = network.score(features.choice) + noise[domino]!;
      if (chances[domino]! > chances[best]!) best = domino;
    }
    return best;
  }

  /**
   * Plays the hand out (a rollout) until the score is settled. This policy plays every seat except those of
   * `opponents`, and each seat uses only what it knows.
   */
  playOut(position: Position, opponents?: SampledPair): Position {
    while (!position.isSettled) {
      const isTheirs = opponents !== undefined && sameSide(position.turn, opponents.seat);
      position.play((isTheirs ? opponents.player : this).choose(position, isTheirs ? opponents.noise : NO_NOISE));
    }
    return position;
  }
}
