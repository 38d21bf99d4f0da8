import type { Move } from '../match/state.ts';
import type { View } from '../match/view.ts';
import { setOf } from '../rules/domino-set.ts';
import { DOMINOES } from '../rules/dominoes.ts';
import { networks } from './learnt/networks.ts';
import { positionOf } from './position.ts';
import { likelyToKeepPoints } from './search/keep-points.ts';

/** The networks' own declaration or play, with no search. */
export function moveWithoutSearch(view: View): Move {
  const seat = view.turn!;
  const hand = setOf(view.hands[seat]!);
  if (view.phase === 'declaring') {
    const open = view.legal.flatMap((move) => (move.type === 'declare' ? [move.declaration] : []));
    const { amount, special } = view.contract!;
    return {
      type: 'declare',
      seat,
      declaration: networks().judge.best(hand, open, amount, special !== null, view.rules).declaration,
    };
  }
  const position = positionOf(view);
  const { policy, informed } = networks();
  const player = informed.after(view, position) ?? policy;
  const domino = position.isSettled ? likelyToKeepPoints(position) : player.weigh(position, position.legal);
  return { type: 'play', seat, domino: DOMINOES[domino]! };
}
