import type { Call, Move, MoveOf } from '../../match/state.ts';
import type { View } from '../../match/view.ts';
import { checkIsLegal } from '../choose-move.ts';
import { positionOf } from '../position.ts';
import { isSameMove } from '../same-move.ts';

import { reasonAgainstCall, reasonToCall } from './auction-reasons.ts';
import { type Comparison, compareMoves } from './reasons/compare-moves.ts';
import { joined } from './reasons/names.ts';
import { type PlayedMove, Playouts, type Sampling } from './reasons/playouts.ts';
import { rivalPlay, rivalTrump } from './reasons/rival.ts';

/** What to say of a play that no other could better, without playing anything out. */
function withoutChoice(view: View, { domino }: MoveOf<'play'>): string | undefined {
  if (view.legal.length === 1) return `The ${domino} is the only domino that you may play.`;
  if (view.contract!.declaration === 'sevens') return `None of your dominoes is nearer seven than the ${domino}.`;
  return positionOf(view).isSettled ? `The hand is decided, so the ${domino} will do as well as any.` : undefined;
}

/** The reason for one move against another. Both must be legal. */
export function reasonAgainst(view: View, better: Move, worse: Move, sampling: Sampling): Comparison {
  if (view.phase === 'bidding')
    return {
      reason: joined([reasonToCall(view, better as Call), reasonAgainstCall(view, worse as Call, better as Call)]),
      chance: 0,
      lead: Infinity,
      hasCause: true,
    };
  return compareMoves(new Playouts(view, sampling), { better: better as PlayedMove, worse: worse as PlayedMove });
}

/**
 * The reason for a move, against the one that a player would be likeliest to make in its place. A reason that plays
 * nothing out has no `chance`.
 */
export function reasonFor(view: View, move: Move, sampling: Sampling): { reason: string; chance?: number } {
  if (move.type === 'bid' || move.type === 'pass') return { reason: reasonToCall(view, move) };
  if (move.type === 'declare') return reasonAgainst(view, move, rivalTrump(view, move), sampling);
  const plain = withoutChoice(view, move);
  if (plain) return { reason: plain };
  const playouts = new Playouts(view, sampling);
  const { rival, equal } = rivalPlay(playouts, move);
  const { reason, chance } = compareMoves(playouts, { better: move, worse: rival });
  return { reason: joined([reason, equal && `The ${equal.domino} would do about as well.`]), chance };
}

/**
 * Why a move does better than a `worse` one, in a player's words and with the two chances. Without `worse`, it is set
 * against the move that a player would be likeliest to make in its place.
 */
export function explainMove(view: View, move: Move, worse?: Move): string {
  for (const each of worse ? [move, worse] : [move]) checkIsLegal(view, each);
  const hasRival = worse && !isSameMove(move, worse) && !(move.type === 'play' && withoutChoice(view, move));
  return (hasRival ? reasonAgainst(view, move, worse, {}) : reasonFor(view, move, {})).reason;
}
