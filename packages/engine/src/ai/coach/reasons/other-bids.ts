// The bids of another kind that a hand might tempt a player to make: nello, sevens, a splash and a plunge.

import { isSameMove } from '../../../match/same-move.ts';
import type { MoveOf } from '../../../match/state.ts';
import type { View } from '../../../match/view.ts';
import { ALL_POINTS } from '../../../rules/bids.ts';
import { type Declaration, DIFFERENCES } from '../../../rules/declarations.ts';
import { setOf } from '../../../rules/domino-set.ts';
import { listOf } from '../../../rules/rule-error.ts';
import { declarationsOpen } from '../../contracts.ts';
import { networks } from '../../learnt/networks.ts';
import { contractChances, viewAfterWinning } from '../../search/played-chances.ts';
import { bidFigures, plainBidsIn } from './call-outcomes.ts';
import { callName, type PlannedCall } from './call-words.ts';
import { about } from './frequency.ts';

/** Nello or sevens is mentioned if the hand judge gives it at least this chance. */
const TEMPTING = 0.15;
const VARIANTS = ['nello', 'nearestSeven'] as const;

function variantBids(view: View, advised: Declaration | undefined, effort: number): PlannedCall[] {
  const hand = setOf(view.hands[view.turn!]!);
  return VARIANTS.flatMap((variant) => {
    const isOfKind = (declaration: Declaration) => DIFFERENCES[declaration][variant];
    const openAt = ({ amount }: MoveOf<'bid'>) =>
      declarationsOpen(view.rules, view.bids, amount, false).filter(isOfKind);
    const call = plainBidsIn(view).find((bid) => openAt(bid).length > 0);
    if (!call || (advised && isOfKind(advised))) return [];
    const { declaration, chance } = networks().judge.best(hand, openAt(call), ALL_POINTS, false, view.rules);
    if (chance < TEMPTING) return [];
    return [
      { call, plan: declaration, chance: contractChances(viewAfterWinning(view, call), effort)(call, declaration) },
    ];
  });
}

/** A sentence that gives the chance of each such bid, apart from the advised one. */
export function otherBidsInWords(view: View, advised: Omit<PlannedCall, 'chance'>, effort: number): string | undefined {
  const specials = view.legal
    .filter((call): call is MoveOf<'bid'> => call.type === 'bid' && !!call.special && !isSameMove(call, advised.call))
    .map((call) => ({ call, ...bidFigures(view, call, { effort }) }));
  const bids = [...variantBids(view, advised.plan, effort), ...specials];
  const [first, ...rest] = bids;
  if (!first) return undefined;
  const clauses = [
    `${callName(first)} is made ${about(first.chance)} of the time`,
    ...rest.map((bid) => `${callName(bid)} ${about(bid.chance)}`),
  ];
  return `Among your other choices, ${listOf(clauses, 'and')}.`;
}
