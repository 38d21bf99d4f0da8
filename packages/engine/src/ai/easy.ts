import type { Move } from '../match/state.ts';
import type { View } from '../match/view.ts';
import { beatersOfLead } from '../rules/beaters.ts';
import { ALL_POINTS } from '../rules/bids.ts';
import { type Declaration, DIFFERENCES, isVariant } from '../rules/declarations.ts';
import { ALL_DOMINOES, COUNT, countIn, type DominoSet, has, indexesIn, setOf, sizeOf } from '../rules/domino-set.ts';
import { DOMINOES } from '../rules/dominoes.ts';
import { targetOf } from '../rules/goals.ts';
import type { Rules } from '../rules/table-rules.ts';
import { modestCall } from './auction/modest-call.ts';
import { declarationsOpen } from './contracts.ts';
import { mostNatural } from './natural-play.ts';
import { positionOf } from './position.ts';
import { rankingsFor } from './rankings.ts';
import { bestBy } from './search/appraisal.ts';

/** What a lost trick costs besides the count in its suit: the trick's own point, and the count that is thrown on it. */
const LOST_TRICK = 3;
/** The cost of each trump short of four, which leaves the opponents trumping in. */
const SHORT_TRUMP = 4;
/** Partner is counted on to save this share of the losses. */
const SHARE_PARTNER_SAVES = 0.35;

/** Counts losers as a beginner does: the points that the hand expects to give up. */
function pointsAtRisk(hand: DominoSet, declaration: Declaration): number {
  const rankings = rankingsFor(declaration);
  const out = ALL_DOMINOES & ~hand;
  const trumpsHeld = sizeOf(hand & rankings.trumps);
  let lost = SHORT_TRUMP * Math.max(0, 4 - (rankings.trumps ? trumpsHeld : 2));
  let exposed = 0;
  for (const domino of indexesIn(hand)) {
    const suit = rankings.followers[domino]!;
    const higher = beatersOfLead(rankings, domino) & suit;
    // Each higher domino in the hand draws out one of those that are missing.
    if (sizeOf(higher & out) <= sizeOf(higher & hand)) continue;
    const isTrump = has(rankings.trumps, domino);
    lost += isTrump ? LOST_TRICK * (higher & hand ? 0.5 : 1) : LOST_TRICK + COUNT[domino]!;
    exposed |= suit & out;
  }
  return (lost + countIn(exposed)) * (1 - SHARE_PARTNER_SAVES);
}

/** Nello and sevens are lost by a single trick, so a beginner tries them only with a hand that looks safe. */
function looksSafe(hand: DominoSet, declaration: Declaration, rules: Rules): boolean {
  const { catches, rings } = rankingsFor(declaration, rules);
  if (rings.length > 0)
    return sizeOf(hand & (rings[0]! | rings[1]!)) >= 5 && !(hand & (rings[5]! | rings[6]! | rings[7]!));
  return indexesIn(hand).every((domino) => sizeOf(catches[domino]! & ~hand) <= 1);
}

function pointsExpected(hand: DominoSet, declaration: Declaration, { rules, contract }: View): number {
  // After a plunge or splash it would be partner who played the nello.
  if (DIFFERENCES[declaration].nello && contract?.special) return 0;
  if (isVariant(declaration)) return looksSafe(hand, declaration, rules) ? ALL_POINTS : 0;
  return ALL_POINTS - pointsAtRisk(hand, declaration);
}

/** A fair beginner, who goes by rules of thumb and looks no further than this trick. */
export function easyMove(view: View): Move {
  const hand = setOf(view.hands[view.turn!]!);
  if (view.phase === 'bidding') {
    return modestCall(view, (amount) =>
      declarationsOpen(view.rules, view.bids, amount, false).some(
        (named) => pointsExpected(hand, named, view) >= targetOf(amount),
      ),
    );
  }
  if (view.phase === 'declaring') {
    const worth = (move: Move) => (move.type === 'declare' ? pointsExpected(hand, move.declaration, view) : 0);
    return bestBy(view.legal, worth);
  }
  const legal = setOf(view.legal.flatMap((move) => (move.type === 'play' ? [move.domino] : [])));
  return { type: 'play', seat: view.turn!, domino: DOMINOES[mostNatural(positionOf(view), legal)]! };
}
