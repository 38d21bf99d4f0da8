import { contractFor } from '../../match/auction.ts';
import type { MoveOf } from '../../match/state.ts';
import type { View } from '../../match/view.ts';
import { LOWEST_BID } from '../../rules/bids.ts';
import type { Declaration } from '../../rules/declarations.ts';
import { seatIndex } from '../../rules/seats.ts';
import { networks } from '../learnt/networks.ts';
import { Position, type Terms, termsOf } from '../position.ts';
import { endingsOf } from './endings.ts';
import type { ImaginedDeals } from './imagined-deals.ts';
import type { Ending } from './race.ts';
import { type Stakes, stakesIn } from './stakes.ts';

interface Trial {
  readonly terms: Terms;
  readonly endingOf: (position: Position) => Ending;
  last?: { readonly deal: number; readonly ending: Ending };
}

/** Plays whole hands in the latest imagined deal. Several calls may lead to one contract, which is played once. */
export class ContractTrials {
  private readonly trials = new Map<string, Trial>();
  private readonly position = new Position(termsOf('sixes', 0, LOWEST_BID));
  private readonly deals: ImaginedDeals;
  private readonly stakes: Stakes;
  private readonly scoresPoints: boolean;

  constructor(view: View, deals: ImaginedDeals) {
    this.deals = deals;
    this.stakes = stakesIn(view);
    this.scoresPoints = view.rules.scoring === 'points';
  }

  play(bid: MoveOf<'bid'>, declaration: Declaration): Ending {
    const { deals, trials } = this;
    const key = `${bid.seat} ${bid.amount} ${bid.special} ${declaration}`;
    const trial = trials.get(key) ?? this.prepare(bid, declaration);
    trials.set(key, trial);
    if (trial.last?.deal !== deals.dealt) {
      const end = networks().policy.playOut(this.position.start(trial.terms, deals.hands));
      trial.last = { deal: deals.dealt, ending: trial.endingOf(end) };
    }
    return trial.last.ending;
  }

  private prepare(bid: MoveOf<'bid'>, declaration: Declaration): Trial {
    const contract = { ...contractFor(bid), declaration };
    return {
      terms: termsOf(declaration, seatIndex(contract.declarer), bid.amount, !!bid.special, this.scoresPoints),
      endingOf: endingsOf(contract, this.stakes),
    };
  }
}
