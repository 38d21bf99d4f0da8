import { HandJudge } from './hand-judge.ts';
import { Network } from './network.ts';
import { Policy } from './policy.ts';
import stored from './weights.json' with { type: 'json' };
import { parseWeights } from './weights-text.ts';

export interface Networks {
  readonly policy: Policy;
  readonly judge: HandJudge;
  /** The work that they have done so far. Only the difference between two readings means anything. */
  work(): number;
}

function load(): Networks {
  const read = ({ width, weights }: typeof stored.judge) => new Network(width, parseWeights(weights, width));
  const [straight, nello, judge] = [read(stored.straight), read(stored.nello), read(stored.judge)];
  return {
    policy: new Policy(straight, nello),
    judge: new HandJudge(judge),
    work: () => straight.work + nello.work + judge.work,
  };
}

let loaded: Networks | undefined;

export function networks(): Networks {
  loaded ??= load();
  return loaded;
}
