import type { Move } from '../match/state.ts';
import type { View } from '../match/view.ts';
import { COUNT_DOMINOES, DOUBLES, type DominoIndex, setOf } from '../rules/domino-set.ts';
import { DOMINOES } from '../rules/dominoes.ts';
import { clubCall } from './auction/club-call.ts';
import { mostNatural, sensiblePlays } from './natural-play.ts';
import { type Position, positionOf } from './position.ts';
import { ordinaryPlayerOf } from './search/ordinary-player.ts';
import { moveWithoutSearch } from './without-search.ts';

/**
 * The position as a club player remembers it. Played trumps, doubles and count are remembered, and so is the last
 * trick. Every other played domino is treated as still out.
 */
function rememberedPosition(view: View): Position {
  const position = positionOf(view);
  const earlier = setOf(view.tricks.slice(0, -1).flatMap(({ plays }) => plays.map(({ domino }) => domino)));
  position.unplayed |= earlier & ~(position.terms.rankings.trumps | DOUBLES | COUNT_DOMINOES);
  return position;
}

function dominoFor(view: View): DominoIndex {
  const position = positionOf(view);
  const sensible = sensiblePlays(position);
  if (position.isSettled) return mostNatural(position, sensible);
  return ordinaryPlayerOf(position.terms).weigh(rememberedPosition(view), sensible);
}

/** A fair club player, who bids what the hand is worth, plays mostly by habit, and loses track of the small dominoes. */
export function mediumMove(view: View): Move {
  const seat = view.turn!;
  if (view.phase === 'declaring') return moveWithoutSearch(view);
  if (view.phase === 'playing') return { type: 'play', seat, domino: DOMINOES[dominoFor(view)]! };
  return clubCall(view);
}
