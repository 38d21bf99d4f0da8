import { contractFor } from '../../match/auction.ts';
import { withDeclaration } from '../../match/declaring.ts';
import type { MoveOf } from '../../match/state.ts';
import type { View } from '../../match/view.ts';
import { LOWEST_BID } from '../../rules/bids.ts';
import type { Declaration } from '../../rules/declarations.ts';
import type { DominoSet } from '../../rules/domino-set.ts';
import type { Rules } from '../../rules/table-rules.ts';
import { networks } from '../learnt/networks.ts';
import { type ContractTerms, Position, termsOf, termsUnder } from '../position.ts';
import { endingsOf } from './endings.ts';
import type { Ending } from './race.ts';
import { type Utility, utilityIn } from './utility.ts';

interface Trial {
  readonly terms: ContractTerms;
  readonly endingOf: (position: Position) => Ending;
}

/** Plays whole hands for one winning bid. */
export class ContractTrials {
  private readonly trials = new Map<Declaration, Trial>();
  private readonly position = new Position(termsOf('sixes', 0, LOWEST_BID));
  private readonly bid: MoveOf<'bid'>;
  private readonly utility: Utility;
  private readonly rules: Rules;

  constructor(view: View, bid: MoveOf<'bid'>) {
    this.bid = bid;
    this.utility = utilityIn(view);
    this.rules = view.rules;
  }

  play(hands: ArrayLike<DominoSet>, declaration: Declaration): Ending {
    const trial = this.trials.get(declaration) ?? this.prepare(declaration);
    this.trials.set(declaration, trial);
    return trial.endingOf(networks().policy.playOut(this.position.start(trial.terms, hands)));
  }

  private prepare(declaration: Declaration): Trial {
    const contract = withDeclaration(contractFor(this.bid), declaration);
    return { terms: termsUnder(this.rules, contract), endingOf: endingsOf(contract, this.utility) };
  }
}
