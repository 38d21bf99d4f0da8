import { contractFor } from '../../match/auction.ts';
import type { MoveOf } from '../../match/state.ts';
import type { View } from '../../match/view.ts';
import { LOWEST_BID } from '../../rules/bids.ts';
import type { Declaration } from '../../rules/declarations.ts';
import type { DominoSet } from '../../rules/domino-set.ts';
import { seatIndex } from '../../rules/seats.ts';
import { networks } from '../learnt/networks.ts';
import { Position, type Terms, termsOf } from '../position.ts';
import { endingsOf } from './endings.ts';
import type { Ending } from './race.ts';
import { type Stakes, stakesIn } from './stakes.ts';

interface Trial {
  readonly terms: Terms;
  readonly endingOf: (position: Position) => Ending;
}

/** Plays whole hands for one winning bid. */
export class ContractTrials {
  private readonly trials = new Map<Declaration, Trial>();
  private readonly position = new Position(termsOf('sixes', 0, LOWEST_BID));
  private readonly bid: MoveOf<'bid'>;
  private readonly stakes: Stakes;
  private readonly scoresPoints: boolean;

  constructor(view: View, bid: MoveOf<'bid'>) {
    this.bid = bid;
    this.stakes = stakesIn(view);
    this.scoresPoints = view.rules.scoring === 'points';
  }

  play(hands: ArrayLike<DominoSet>, declaration: Declaration): Ending {
    const trial = this.trials.get(declaration) ?? this.prepare(declaration);
    this.trials.set(declaration, trial);
    return trial.endingOf(networks().policy.playOut(this.position.start(trial.terms, hands)));
  }

  private prepare(declaration: Declaration): Trial {
    const { bid } = this;
    const contract = { ...contractFor(bid), declaration };
    return {
      terms: termsOf(declaration, seatIndex(contract.declarer), bid.amount, !!bid.special, this.scoresPoints),
      endingOf: endingsOf(contract, this.stakes),
    };
  }
}
