import type { MoveOf } from '../../match/state.ts';
import type { View } from '../../match/view.ts';
import { setOf, sizeOf } from '../../rules/domino-set.ts';
import { isPlausible } from '../learnt/hand-judge.ts';
import { networks } from '../learnt/networks.ts';
import { rankingsFor } from '../rankings.ts';
import { isSameMove } from '../same-move.ts';
import { type Appraisal, bestBy, type Inquiry, ledBy, topBy } from './appraisal.ts';
import { ContractTrials } from './contract-trials.ts';
import { ImaginedDeals } from './imagined-deals.ts';
import { race } from './race.ts';

const MOST_TRIED = 4;
/** A declaration is tried if its chance, at a glance, is this near the best. */
const RIVAL = 0.15;
/** The judge has seen far more deals than the search will, so a unit of its chance is worth this much. */
const TRUST_IN_JUDGE = 0.6;
/** Between equal chances, people name the suit that they are long in. */
const FOR_EACH_TRUMP = 0.002;

/** The choice comes first. */
export function appraiseDeclarations(view: View, inquiry: Inquiry): Appraisal[] {
  const { bidder, amount, special } = view.contract!;
  const hand = setOf(view.hands[view.turn!]!);
  const options = (view.legal as MoveOf<'declare'>[]).map((move) => {
    const { declaration } = move;
    const glance = isPlausible(hand, declaration)
      ? networks().judge.chance(hand, declaration, amount, !!special, view.rules)
      : 0;
    const favour = TRUST_IN_JUDGE * glance + FOR_EACH_TRUMP * sizeOf(hand & rankingsFor(declaration).trumps);
    return { move, glance, favour, isGraded: isSameMove(move, inquiry.including) };
  });
  const best = topBy(options, MOST_TRIED, ({ glance }) => glance);
  const rivals = best.filter(
    ({ move, glance }) => isPlausible(hand, move.declaration) && glance > best[0]!.glance - RIVAL,
  );
  const tried = options.filter((option) => option === best[0] || option.isGraded || rivals.includes(option));

  const deals = new ImaginedDeals(view, inquiry.random);
  const trials = new ContractTrials(view, { type: 'bid', seat: bidder, amount, special: special ?? undefined });
  const standings = race(
    deals,
    tried.map(({ favour }) => favour),
    inquiry,
    (runner) => trials.play(deals.hands, tried[runner]!.move.declaration),
    (runner) => tried[runner]!.isGraded,
  );
  const appraisals = standings.map((standing, runner) => ({ ...standing, ...tried[runner]! }));
  return ledBy(
    bestBy(appraisals, ({ worth, favour }) => worth + favour),
    appraisals,
  );
}
