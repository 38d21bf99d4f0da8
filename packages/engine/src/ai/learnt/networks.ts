import { readBeliefs } from './beliefs.ts';
import { CallJudge } from './call-judge.ts';
import { HandJudge } from './hand-judge.ts';
import { InformedPolicy } from './informed-policy.ts';
import { readNetwork } from './network.ts';
import { NetworkPolicy } from './policy.ts';
import stored from './weights.json' with { type: 'json' };

export interface Networks {
  /** The quick policy, which plays the play-outs. */
  readonly policy: NetworkPolicy;
  /** The slower and stronger policy, for a real move. */
  readonly informed: InformedPolicy;
  /** Predicts the play of an ordinary player, who goes more by habit. It was not trained on nello. */
  readonly ordinary: NetworkPolicy;
  readonly judge: HandJudge;
  readonly callJudge: CallJudge;
  /** The feature rows that the networks have summed so far. Only the difference between two readings means anything. */
  work(): number;
}

function load(): Networks {
  const straight = readNetwork(stored.straight);
  const ordinary = readNetwork(stored.ordinary);
  const nello = readNetwork(stored.nello);
  const judge = readNetwork(stored.judge);
  return {
    policy: new NetworkPolicy(straight, nello),
    informed: new InformedPolicy(readNetwork(stored.informed), readBeliefs(stored.beliefs)),
    ordinary: new NetworkPolicy(ordinary, nello),
    judge: new HandJudge(judge),
    callJudge: new CallJudge(readNetwork(stored.auction)),
    work: () => straight.work + ordinary.work + nello.work + judge.work,
  };
}

let loaded: Networks | undefined;

export function networks(): Networks {
  loaded ??= load();
  return loaded;
}
