import { type DominoIndex, type DominoSet, highest, withoutHighest } from '../../rules/domino-set.ts';
import { networks } from '../learnt/networks.ts';
import { naturalness } from '../natural-play.ts';
import { type Noise, PlayStyle } from '../play-style.ts';
import type { ContractTerms, Position } from '../position.ts';

/** A player who goes by the rules of thumb alone. */
class Habit extends PlayStyle {
  protected score(position: Position, legal: DominoSet, noise: Noise): DominoIndex {
    const { chances } = this;
    let best = highest(legal);
    for (let rest = legal; rest; rest = withoutHighest(rest)) {
      const domino = highest(rest);
      chances[domino] = naturalness(position, domino) + noise[domino]!;
      if (chances[domino]! > chances[best]!) best = domino;
    }
    return best;
  }
}

const habit = new Habit();

/**
 * The model of how most people play a contract. In nello the rules of thumb explain nearly all of their play, so no
 * network was trained for it.
 */
export const ordinaryPlayerOf = ({ nello }: ContractTerms): PlayStyle => (nello ? habit : networks().ordinary);
