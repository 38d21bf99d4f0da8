import { highBid } from '../../match/auction.ts';
import { CallFeatures, type Proposal } from './call-features.ts';
import { type Network, sigmoid } from './network.ts';

/** Whose bid wins the auction, as the caller sees it. */
export const HOLDERS = { caller: 0, partner: 1, opponents: 2, nobody: 3 } as const;

export type Holder = (typeof HOLDERS)[keyof typeof HOLDERS];

/** One way for an auction to end. */
export interface Forecast {
  readonly holder: Holder;
  readonly share: number;
  /** That the bid is then made. */
  readonly chance: number;
}

/** The network is asked how likely each holder is, by the holder's own number, and then whether the bid is made. */
export const whetherMadeBy = (holder: Holder): number => HOLDERS.nobody + 1 + holder;

/** Keeps the log odds of a hopeless hand finite. */
const LEAST_CHANCE = 1e-4;

function possibleHolders({ rules, earlier, amount }: Proposal): Holder[] {
  const high = highBid(earlier);
  const holders = new Set<Holder>();
  if (amount > 0) holders.add(HOLDERS.caller);
  else if (high) holders.add(high === earlier.at(-2) ? HOLDERS.partner : HOLDERS.opponents);
  else if (rules.allPass !== 'forced') holders.add(HOLDERS.nobody);
  if (earlier.length < 3) holders.add(HOLDERS.opponents);
  if (earlier.length < 2) holders.add(HOLDERS.partner);
  return [...holders];
}

/** The learnt ear for an auction: who will win it after a call, and whether they will make their bid. */
export class CallJudge {
  readonly features = new CallFeatures();
  private readonly network: Network;

  constructor(network: Network) {
    this.network = network;
  }

  /** A bid's own forecast comes first. */
  foresee(proposal: Proposal): Forecast[] {
    this.features.describeProposal(proposal);
    this.network.consider(this.features.situation);
    const holders = possibleHolders(proposal);
    const odds = holders.map((holder) => (holders.length > 1 ? Math.exp(this.ask(holder)) : 1));
    const total = odds.reduce((sum, each) => sum + each);
    const { chance } = proposal.prospect;
    // Of the caller's own bid, the network has only to correct the glance at the hand.
    const glance = Math.log((chance + LEAST_CHANCE) / (1 - chance + LEAST_CHANCE));
    return holders.map((holder, at) => ({
      holder,
      share: odds[at]! / total,
      chance:
        holder === HOLDERS.nobody
          ? 0
          : sigmoid(this.ask(whetherMadeBy(holder)) + (holder === HOLDERS.caller ? glance : 0)),
    }));
  }

  private ask(question: number): number {
    this.features.describeQuestion(question);
    return this.network.score(this.features.choice);
  }
}
