import { playsIn } from '../../match/history.ts';
import type { View } from '../../match/view.ts';
import { isVariant } from '../../rules/declarations.ts';
import { indexOf } from '../../rules/domino-set.ts';
import type { PlayStyle } from '../play-style.ts';
import { openingOf, type Position } from '../position.ts';
import type { Beliefs } from './beliefs.ts';
import { InformedFeatures } from './informed-features.ts';
import type { Network } from './network.ts';
import { NetworkPolicy } from './policy.ts';

/** Whether the informed policy was trained on such a position: a choice in an undecided hand of straight 42, for marks. */
export function suitsInformedPolicy({ terms, isSettled, tricksLeft }: Position): boolean {
  const isStraight = !isVariant(terms.declaration) && !terms.supported;
  return isStraight && !terms.forPoints && !isSettled && tricksLeft > 1;
}

/** The policy that knows the hand's whole history, and not only where it stands. */
export class InformedPolicy {
  private readonly beliefs: Beliefs;
  private readonly policy: NetworkPolicy;

  constructor(network: Network, beliefs: Beliefs) {
    this.beliefs = beliefs;
    this.policy = new NetworkPolicy(network, network, new InformedFeatures(beliefs));
  }

  /**
   * Replays the view's hand to the beliefs, and returns a player for `now`, the view's own position, and for no other.
   * There is none for a position that it does not suit.
   */
  after(view: View, now: Position): PlayStyle | undefined {
    if (!suitsInformedPolicy(now)) return undefined;
    const position = openingOf(view);
    this.beliefs.start(position, view.bids);
    for (const { domino } of playsIn(view)) {
      this.beliefs.watch(position, indexOf(domino));
      position.play(indexOf(domino));
    }
    return this.policy;
  }
}
