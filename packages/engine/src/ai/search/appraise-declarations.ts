import type { MoveOf } from '../../match/state.ts';
import type { View } from '../../match/view.ts';
import type { Declaration } from '../../rules/declarations.ts';
import { type DominoSet, setOf, sizeOf } from '../../rules/domino-set.ts';
import { isPlausible } from '../learnt/hand-judge.ts';
import { networks } from '../learnt/networks.ts';
import { rankingsFor } from '../rankings.ts';
import { isSameMove } from '../same-move.ts';
import { type Appraisal, bestBy, type Inquiry, ledBy, topBy } from './appraisal.ts';
import { ContractTrials } from './contract-trials.ts';
import { ImaginedDeals } from './imagined-deals.ts';
import { race } from './race.ts';

const WORK = 2_500_000;
const MOST_TRIED = 4;
/** Between equal chances, people name the suit that they are long in. */
const FOR_EACH_TRUMP = 0.001;

export const lengthFavour = (hand: DominoSet, declaration: Declaration): number =>
  FOR_EACH_TRUMP * sizeOf(hand & rankingsFor(declaration).trumps);

/** The declarations that look best at a glance. */
export function shortlist(
  hand: DominoSet,
  open: readonly Declaration[],
  amount: number,
  supported: boolean,
  most: number,
): Declaration[] {
  const plausible = open.filter((declaration) => isPlausible(hand, declaration));
  const glances = new Map(
    plausible.map((declaration) => [declaration, networks().judge.chance(hand, declaration, amount, supported)]),
  );
  return topBy(plausible, most, (declaration) => glances.get(declaration)!);
}

/** The choice comes first. */
export function appraiseDeclarations(view: View, { random, effort, including }: Inquiry): Appraisal[] {
  const { bidder, amount, special } = view.contract!;
  const hand = setOf(view.hands[view.turn!]!);
  const legal = view.legal as MoveOf<'declare'>[];
  const tried = shortlist(
    hand,
    legal.map(({ declaration }) => declaration),
    amount,
    special !== null,
    MOST_TRIED,
  );
  if (including?.type === 'declare') tried.push(including.declaration);
  const moves = legal.filter(({ declaration }) => tried.includes(declaration));
  const favour = moves.map(({ declaration }) => lengthFavour(hand, declaration));
  const deals = new ImaginedDeals(view, random);
  const bid = { type: 'bid', seat: bidder, amount, special: special ?? undefined } as const;
  const trials = new ContractTrials(view, bid);
  const endingAfter = (runner: number) => trials.play(deals.hands, moves[runner]!.declaration);
  const standings = race(deals, favour, WORK * effort, endingAfter, (runner) => isSameMove(moves[runner]!, including));
  const appraisals = standings.map((standing, runner) => ({ ...standing, move: moves[runner]! }));
  return ledBy(
    bestBy(appraisals, ({ worth, move }) => worth + lengthFavour(hand, move.declaration)),
    appraisals,
  );
}
