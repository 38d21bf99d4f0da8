// Chooses the move that a reason argues against, when the player has not named one.

import { isSameMove } from '../../../match/same-move.ts';
import type { Call, MoveOf } from '../../../match/state.ts';
import type { View } from '../../../match/view.ts';
import { ALL_POINTS } from '../../../rules/bids.ts';
import { indexOf, setOf } from '../../../rules/domino-set.ts';
import { Prospects } from '../../auction/prospects.ts';
import { networks } from '../../learnt/networks.ts';
import { positionOf } from '../../position.ts';
import { topBy } from '../../search/appraisal.ts';
import { ordinaryPlayerOf } from '../../search/ordinary-player.ts';
import { plainBidsIn } from './call-outcomes.ts';
import type { Playouts } from './playouts.ts';

/** A domino is clearly worse than another if its chance is lower by this much. */
const CLEAR_GAP = 0.03;

/**
 * The most tempting domino that is clearly worse than this one, or else simply the most tempting. `equal` is a more
 * tempting one that does as well. A domino is as tempting as an ordinary player is likely to play it.
 */
export function rivalPlay(playouts: Playouts, move: MoveOf<'play'>) {
  const { view } = playouts;
  const position = positionOf(view);
  const player = ordinaryPlayerOf(position.terms);
  player.weigh(position, position.legal);
  const others = (view.legal as MoveOf<'play'>[]).filter((other) => !isSameMove(other, move));
  const tempting = topBy(others, others.length, ({ domino }) => player.chances[indexOf(domino)]!);
  const sign = position.isBidding(position.turn) ? 1 : -1;
  const place = tempting.findIndex(
    (other) => sign * (playouts.chanceAfter(move) - playouts.chanceAfter(other)) >= CLEAR_GAP,
  );
  return place > 0 ? { rival: tempting[place]!, equal: tempting[0]! } : { rival: tempting[0]! };
}

/** The other declaration that looks best at a glance. */
export function rivalTrump(view: View, move: MoveOf<'declare'>): MoveOf<'declare'> {
  const hand = setOf(view.hands[move.seat]!);
  const { amount, special } = view.contract!;
  const others = (view.legal as MoveOf<'declare'>[]).filter((other) => !isSameMove(other, move));
  const open = others.map(({ declaration }) => declaration);
  return { ...move, declaration: networks().judge.best(hand, open, amount, special !== null, view.rules).declaration };
}

/**
 * The lowest bid, or else a pass: for the lowest bid itself, and for a bid of marks such as a nello, from a hand that is
 * too poor for the lowest. There is none if neither is legal.
 */
export function rivalCall(view: View, call: Call): Call | undefined {
  const [lowest] = plainBidsIn(view);
  const pass = (view.legal as Call[]).find(({ type }) => type === 'pass');
  if (!lowest || call.type === 'pass') return lowest;
  if (isSameMove(call, lowest)) return pass;
  if (call.amount < ALL_POINTS || !pass) return lowest;
  const prospects = new Prospects(view.rules, networks().judge);
  return prospects.of(setOf(view.hands[call.seat]!), view.bids, lowest.amount).chance < 0.5 ? pass : lowest;
}
