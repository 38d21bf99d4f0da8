import { isSameMove } from '../../match/same-move.ts';
import type { Call, Move, MoveOf } from '../../match/state.ts';
import type { View } from '../../match/view.ts';
import { capital } from '../../text.ts';
import { checkIsLegal } from '../choose-move.ts';
import { positionOf } from '../position.ts';
import { hasPoints } from '../search/keep-points.ts';
import { bidFigures } from './reasons/call-outcomes.ts';
import { holdingFor, makes } from './reasons/call-words.ts';
import { compareCalls } from './reasons/compare-calls.ts';
import { type Comparison, compareMoves } from './reasons/compare-moves.ts';
import { joinSentences } from './reasons/names.ts';
import { type PlayedMove, Playouts, type Sampling } from './reasons/playouts.ts';
import { rivalCall, rivalPlay, rivalTrump } from './reasons/rival.ts';

interface Reason {
  readonly reason: string;
  /** The chance that the bid is made, as the reason gives it. A reason that plays nothing out has none. */
  readonly chance?: number;
}

/** Returns a function that gives the reason for one legal move against another. All its answers share their deals. */
export function comparerFor(view: View, sampling: Sampling): (better: Move, worse: Move) => Comparison {
  if (view.phase === 'bidding')
    return (better, worse) => compareCalls(view, { better: better as Call, worse: worse as Call }, sampling);
  const playouts = new Playouts(view, sampling);
  return (better, worse) => compareMoves(playouts, { better: better as PlayedMove, worse: worse as PlayedMove });
}

/** What to say of a play when no other could change who wins the hand, without playing anything out. */
function withoutChoice(view: View, { domino }: MoveOf<'play'>): string | undefined {
  if (view.legal.length === 1) return `The ${domino} is the only domino that you may play.`;
  if (view.contract!.declaration === 'sevens') return `None of your dominoes is nearer seven than the ${domino}.`;
  const position = positionOf(view);
  if (!position.isSettled) return undefined;
  return hasPoints(position)
    ? 'The hand is decided, so no play can change the marks. Just take what points you can.'
    : `The hand is decided, so the ${domino} will do as well as any.`;
}

function reasonToPlay(view: View, move: MoveOf<'play'>, sampling: Sampling): Reason {
  const plain = withoutChoice(view, move);
  if (plain) return { reason: plain };
  const playouts = new Playouts(view, sampling);
  const { rival, equal } = rivalPlay(playouts, move);
  const { reason, chance } = compareMoves(playouts, { better: move, worse: rival });
  return { reason: joinSentences([reason, equal && `The ${equal.domino} would do about as well.`]), chance };
}

function reasonToCall(view: View, call: Call, sampling: Sampling): Reason {
  const rival = rivalCall(view, call);
  if (rival) return compareCalls(view, { better: call, worse: rival }, sampling);
  if (call.type === 'pass') return { reason: 'No higher bid is possible.' };
  const bid = { call, ...bidFigures(view, call, sampling) };
  const duty = 'The others passed, so you have to bid.';
  return { reason: joinSentences([duty, holdingFor(view, bid), `${capital(makes(bid))}.`]), chance: bid.chance };
}

/** The reason for a move, against the one that a player would be likeliest to make in its place. */
export function reasonFor(view: View, move: Move, sampling: Sampling): Reason {
  if (move.type === 'play') return reasonToPlay(view, move, sampling);
  if (move.type === 'declare') return comparerFor(view, sampling)(move, rivalTrump(view, move));
  return reasonToCall(view, move, sampling);
}

/**
 * Why a move does better than a `worse` one, in a player's words and with the two chances. Without `worse`, it is set
 * against the move that a player would be likeliest to make in its place.
 */
export function explainMove(view: View, move: Move, worse?: Move): string {
  for (const each of worse ? [move, worse] : [move]) checkIsLegal(view, each);
  const hasRival = worse && !isSameMove(move, worse) && !(move.type === 'play' && withoutChoice(view, move));
  return (hasRival ? comparerFor(view, {})(move, worse) : reasonFor(view, move, {})).reason;
}
