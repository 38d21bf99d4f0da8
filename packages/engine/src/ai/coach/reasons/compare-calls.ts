// The reason for one call against another.

import { highBid } from '../../../match/auction.ts';
import type { Call } from '../../../match/state.ts';
import type { View } from '../../../match/view.ts';
import { ALL_POINTS } from '../../../rules/bids.ts';
import { partnerOf } from '../../../rules/seats.ts';
import { percent } from '../../../text.ts';
import { type CallOutcome, isLastToCall, playCallsOut } from './call-outcomes.ts';
import { callName, evenBids, evenWithPass, whyTheCall } from './call-words.ts';
import type { Comparison } from './compare-moves.ts';
import { joinSentences, type Sentences } from './names.ts';
import { type BySide, type Sampling, swapped } from './playouts.ts';

/** Worths that lie this close are as good as equal. It is two and a half percentage points of a one-mark hand. */
const CLOSE = 0.05;
/** The call that was thought worse must lead by this much before it is said to be better, since less may be noise. */
const NOISE = 0.15;

const signed = (amount: number, digits: number) => {
  const size = Math.abs(amount).toFixed(digits);
  return Number(size) === 0 ? '0' : `${amount < 0 ? '−' : '+'}${size}`;
};

/** Whether the calls play for one mark at most. If they do not, the chance of winning the hand would mislead. */
const isForOneMark = ({ rules }: View, { better, worse }: BySide<Call>): boolean =>
  rules.scoring === 'marks' && [better, worse].every((call) => call.type === 'pass' || call.amount <= ALL_POINTS);

function figuresOf(view: View, { better, worse }: BySide<CallOutcome>, isOneMark: boolean): string | undefined {
  const both = (figure: (outcome: CallOutcome) => string) =>
    `${figure(better)} with ${callName(better, worse)}, ${figure(worse)} with ${callName(worse, better)}.`;
  if (view.rules.scoring === 'points') return `Worth in points: ${both(({ worth }) => signed(ALL_POINTS * worth, 0))}`;
  if (!isOneMark) return `Worth in marks: ${both(({ worth }) => signed(worth, 2))}`;
  // A last bid wins the hand if it is made, and the words have said how often that is.
  if (isLastToCall(view) && better.call.type === 'bid' && worse.call.type === 'bid') return undefined;
  return `Chance to win the hand: ${both(({ wins }) => percent(wins))}`;
}

function tie(view: View, outcomes: BySide<CallOutcome>): Sentences {
  const { better, worse } = outcomes;
  const tooClose = `It is too close to call between ${callName(better, worse)} and ${callName(worse, better)}.`;
  if (worse.call.type === 'pass') return [...evenWithPass(view, better, worse), tooClose];
  if (better.call.type === 'bid') return [...evenBids(view, outcomes), tooClose];
  const isPartners = highBid(view.bids)?.seat === partnerOf(view.turn!);
  return [
    ...evenWithPass(view, worse, better),
    isPartners ? 'There is no clear gain in outbidding partner.' : tooClose,
  ];
}

/** Says why one call does better than another, and gives the figures for both. */
export function compareCalls(view: View, calls: BySide<Call>, sampling: Sampling): Comparison {
  const outcomes = playCallsOut(view, calls, sampling);
  const { better, worse } = outcomes;
  const isOneMark = isForOneMark(view, calls);
  const lead = isOneMark ? 2 * (better.wins - worse.wins) : better.worth - worse.worth;
  const hasCause = lead > CLOSE;

  function verdict(): Sentences {
    if (hasCause) return whyTheCall(view, outcomes);
    if (lead > -NOISE) return tie(view, outcomes);
    return [`You do better with ${callName(worse, better)}.`, ...whyTheCall(view, swapped(outcomes))];
  }

  const reason = joinSentences([...verdict(), figuresOf(view, outcomes, isOneMark)]);
  return { reason, chance: better.chance, lead, hasCause };
}
