import { type DominoIndex, type DominoSet, highest, withoutHighest } from '../../rules/domino-set.ts';
import { type SeatIndex, sameSide } from '../../rules/seats.ts';
import { NO_NOISE, type Noise, PlayStyle } from '../play-style.ts';
import type { Position } from '../position.ts';
import type { Network } from './network.ts';
import { PlayFeatures } from './play-features.ts';

/** A partnership that does not always play its favourite domino, but draws each by its chance. */
export interface LoosePair {
  /** Either of its seats. */
  readonly seat: SeatIndex;
  readonly player: PlayStyle;
  readonly noise: Noise;
}

/** A player whose scores are a network's. */
export class Policy extends PlayStyle {
  readonly features = new PlayFeatures();
  private readonly straight: Network;
  private readonly nello: Network;

  constructor(straight: Network, nello: Network) {
    super();
    this.straight = straight;
    this.nello = nello;
  }

  protected score(position: Position, legal: DominoSet, noise: Noise): DominoIndex {
    const { features, chances } = this;
    const network = position.terms.nello ? this.nello : this.straight;
    features.describeSituation(position, legal);
    network.consider(features.situation);
    let best = highest(legal);
    for (let rest = legal; rest; rest = withoutHighest(rest)) {
      const domino = highest(rest);
      features.describeChoice(position, domino);
      chances[domino] = network.score(features.choice) + noise[domino]!;
      if (chances[domino]! > chances[best]!) best = domino;
    }
    return best;
  }

  /** Plays every seat but the opponents', each from its own knowledge, until the score is settled. */
  playOut(position: Position, opponents?: LoosePair): Position {
    while (!position.isSettled) {
      const isTheirs = opponents !== undefined && sameSide(position.turn, opponents.seat);
      position.play((isTheirs ? opponents.player : this).choose(position, isTheirs ? opponents.noise : NO_NOISE));
    }
    return position;
  }
}
