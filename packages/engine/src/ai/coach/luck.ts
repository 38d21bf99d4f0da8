// A play changes the bidders' chance in the real deal. Its player could foresee part of that change, and the rest is luck.
import type { MoveOf } from '../../match/state.ts';
import type { View } from '../../match/view.ts';
import { indexOf } from '../../rules/domino-set.ts';
import { teamOf } from '../../rules/seats.ts';
import { networks } from '../learnt/networks.ts';
import { positionOf } from '../position.ts';
import { TEMPERATURE } from './hindsight.ts';
import type { Verdict } from './judge.ts';
import { chancesAfter } from './reasons/playouts.ts';

/** A smaller gain may be sampling noise, and is not looked into. */
const NOTABLE_GAIN = 0.1;
/** The figure only sorts a gain into choice or luck, so it takes this share of the usual effort. */
const EFFORT_SHARE = 0.2;

/** How much a play raises the bidders' chance over what a good player usually plays, from the mover's own view. */
function edgeOverUsualPlay(view: View, move: MoveOf<'play'>, effort: number): number {
  const plays = view.legal as MoveOf<'play'>[];
  const position = positionOf(view);
  const { policy } = networks();
  policy.weigh(position, position.legal, TEMPERATURE);
  const shares = plays.map(({ domino }) => policy.chances[indexOf(domino)]!);
  const chances = chancesAfter(view, plays, { effort: EFFORT_SHARE * effort });
  const usual = chances.reduce((sum, chance, place) => sum + chance * shares[place]!, 0);
  return chances[plays.findIndex(({ domino }) => domino === move.domino)]! - usual;
}

/** The part of `change` that was the player's choice. Both are changes in the bidders' chance. */
export function partChosen(
  view: View,
  move: MoveOf<'play'>,
  { grade, loss }: Verdict,
  change: number,
  effort: number,
): number {
  const { bidder, marks } = view.contract!;
  const towardsMover = teamOf(move.seat) === teamOf(bidder) ? 1 : -1;
  if (loss > 0) return -towardsMover * Math.min(1, loss / marks);
  const gain = towardsMover * change;
  if (grade === 'forced' || gain < NOTABLE_GAIN) return 0;
  const foreseen = Math.min(gain, towardsMover * edgeOverUsualPlay(view, move, effort));
  return foreseen > 0 ? towardsMover * foreseen : 0;
}
