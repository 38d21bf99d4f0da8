import { SEATS } from './seats.ts';
import { type Rules, ruleIn } from './table-rules.ts';

export const LOWEST_BID = 30;
/** All the points of a hand, and so the bid of one mark. */
export const ALL_POINTS = 42;
const TWO_MARKS = 2 * ALL_POINTS;
const FOUR_MARKS = 4 * ALL_POINTS;

export type SpecialBid = 'plunge' | 'splash';

/** Plunge and splash are one bid with different numbers: the partner names trump. */
export const SPECIAL_BIDS = {
  splash: { doubles: 3, leastMarks: 'splashMarks' },
  plunge: { doubles: 4, leastMarks: 'plungeMarks' },
} as const satisfies Record<SpecialBid, { doubles: number; leastMarks: keyof Rules }>;

export const marksFor = (amount: number): number => Math.ceil(amount / ALL_POINTS);

/**
 * The amount of a bid of `marks` marks. If the standing bid is already that high, the amount is the next step above it.
 * Where marks double, 168 is the last step, so the amount is no higher than a standing bid of 168.
 */
export function marksOver(rules: Rules, standing: number, marks: number): number {
  const amount = ALL_POINTS * Math.max(marks, marksFor(standing) + 1);
  return amount > TWO_MARKS && ruleIn(rules, 'markSteps') === 'double' ? FOUR_MARKS : amount;
}

/** What a plunge or splash bids over `standing`. */
export const specialAmount = (rules: Rules, special: SpecialBid, standing: number): number =>
  marksOver(rules, standing, ruleIn(rules, SPECIAL_BIDS[special].leastMarks));

/** The least bid that may be played as nello or sevens. */
export const variantAmount = (rules: Rules): number => ALL_POINTS * ruleIn(rules, 'variantMarks');

/** The lowest bid after `standing`, whether or not the table has mark bids. */
export const leastAmountOver = (rules: Rules, standing: number): number =>
  standing < ALL_POINTS ? Math.max(LOWEST_BID, standing + 1) : marksOver(rules, standing, 2);

/** The plain bids that beat `standing`, which is 0 before anyone has bid. */
export function amountsOver(rules: Rules, standing: number): number[] {
  const amounts: number[] = [];
  for (let amount = Math.max(LOWEST_BID, standing + 1); amount <= ALL_POINTS; amount++) amounts.push(amount);
  const inMarks = marksOver(rules, standing, 2);
  if (rules.markBids && inMarks > standing) amounts.push(inMarks);
  return amounts;
}

/** The plain bids of two marks and more, in the order that the four seats could make them. */
export function markLadder(rules: Rules): number[] {
  const ladder = [TWO_MARKS];
  while (ladder.length < SEATS.length) ladder.push(marksOver(rules, ladder.at(-1)!, 2));
  return [...new Set(ladder)];
}
