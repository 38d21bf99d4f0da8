// Finds, among the things that can happen in a hand, the one that best accounts for the gap between two moves.
import type { DominoIndex } from '../../../rules/domino-set.ts';
import { topBy } from '../../search/appraisal.ts';
import { tenthsOf, unproven } from './frequency.ts';
import { type Alternative, bySide, errorOf, meanOf, type PlayedTrick, swingIn, type Trial } from './playouts.ts';

export type Tricks = readonly PlayedTrick[];

/** Something that either happens in a play-out or does not. */
export interface Event<Kind extends string> {
  readonly kind: Kind;
  /** The domino that it concerns, for the kinds that concern one. */
  readonly domino?: DominoIndex;
  /** Whether the mover's side wants it to happen. */
  readonly isGood: boolean;
  /** How much it teaches, from 0 to 1. What can be seen on this trick teaches most, and a bare result least. */
  readonly clarity: number;
  readonly happens: (tricks: Tricks, side: Alternative) => boolean;
  /** Whether it must happen or cannot, if the table can prove either. */
  readonly proven?: (side: Alternative) => boolean | undefined;
  /** The domino that brings it about, in a play-out where it happens. */
  readonly culprit?: (tricks: Tricks, side: Alternative) => DominoIndex | undefined;
}

/** An event that follows one move more often than the other. */
export interface Fact<Kind extends string> {
  readonly kind: Kind;
  readonly domino: DominoIndex | undefined;
  /**
   * How often it follows the move that brings it about, which is the better move for a good event. A frequency is 0 or
   * 1 only if it is proven.
   */
  readonly often: number;
  /** How often it follows the other move. */
  readonly seldom: number;
  /** The domino that brings it about in most of those deals, if one does. */
  readonly mostly: DominoIndex | undefined;
}

/** Frequencies must differ by this much, and by this many standard errors, to be worth telling. */
const MIN_DIFFERENCE = 0.04;
const MIN_STANDARD_ERRORS = 2.5;
const MOSTLY = 0.65;
/**
 * An event that differs in every deal also differs in every deal that swings, whether or not it is the cause. So this
 * share of what it would account for by chance is taken off.
 */
const CHANCE_DISCOUNT = 0.5;
/** When the moves hardly ever end differently, the larger difference in frequency decides. */
const WEIGHT_OF_DIFFERENCE = 0.02;

const sidesOf = ({ isGood }: Event<string>): [often: Alternative, seldom: Alternative] =>
  isGood ? ['better', 'worse'] : ['worse', 'better'];

/** Returns 1 for a deal in which the event favours the better move, -1 if it favours the worse, and otherwise 0. */
function favourOf(event: Event<string>, part: 'tricks' | 'decisive') {
  const [often, seldom] = sidesOf(event);
  return (trial: Trial) =>
    Number(event.happens(trial[often][part], often)) - Number(event.happens(trial[seldom][part], seldom));
}

/** How much of the gap between the moves lies in the deals where the event favours the better one. */
function gapExplained(trials: readonly Trial[], favour: (trial: Trial) => number): number {
  const byChance = CHANCE_DISCOUNT * meanOf(trials, swingIn);
  return meanOf(trials, (trial) => {
    const swing = swingIn(trial);
    const sign = favour(trial);
    // Against the better move, the event counts only where that move wins in spite of it.
    return sign > 0 ? swing - byChance : sign * Math.max(0, swing);
  });
}

function usualCulprit(trials: readonly Trial[], event: Event<string>): DominoIndex | undefined {
  const [side] = sidesOf(event);
  const cases = trials.filter((trial) => event.happens(trial[side].tricks, side));
  const weights = new Map<DominoIndex | undefined, number>();
  for (const trial of cases) {
    const culprit = event.culprit?.(trial[side].tricks, side);
    weights.set(culprit, (weights.get(culprit) ?? 0) + trial.weight);
  }
  const all = meanOf(cases, () => 1);
  return [...weights].find(([, weight]) => weight >= MOSTLY * all)?.[0];
}

function frequenciesOf(trials: readonly Trial[], event: Event<string>) {
  return bySide((side) => {
    const proven = event.proven?.(side);
    if (proven !== undefined) return Number(proven);
    return unproven(meanOf(trials, (trial) => Number(event.happens(trial[side].tricks, side))));
  });
}

/** The fact that best tells the two moves apart, if any event differs enough to be put into words. */
export function tellingFact<Kind extends string>(
  trials: readonly Trial[],
  events: readonly Event<Kind>[],
): Fact<Kind> | undefined {
  const gap = Math.abs(meanOf(trials, ({ better, worse }) => Number(better.isMade) - Number(worse.isMade)));
  const candidates = events.flatMap((event) => {
    const frequencies = frequenciesOf(trials, event);
    const [often, seldom] = sidesOf(event).map((side) => frequencies[side]) as [number, number];
    const difference = often - seldom;
    if (difference < MIN_DIFFERENCE || tenthsOf(often) === tenthsOf(seldom)) return [];
    const favour = favourOf(event, 'tricks');
    if (difference < MIN_STANDARD_ERRORS * errorOf(trials, favour)) return [];
    // What happens after the hand is decided explains nothing.
    const explained = Math.min(gapExplained(trials, favour), gapExplained(trials, favourOf(event, 'decisive')));
    // A difference is easier to see near 0 or 1: three times in ten against never is plainer than seven against four.
    const starkness = Math.sqrt(difference / Math.min(often, 1 - seldom));
    // What differs in fewer deals than the result does can be only a part of the cause.
    const coverage = Math.min(1, difference / gap);
    const score = event.clarity * starkness * coverage * (explained + WEIGHT_OF_DIFFERENCE * difference);
    return score > 0 ? [{ event, often, seldom, score }] : [];
  });
  const [best] = topBy(candidates, 1, ({ score }) => score);
  if (!best) return undefined;
  const { event, often, seldom } = best;
  return { kind: event.kind, domino: event.domino, often, seldom, mostly: usualCulprit(trials, event) };
}
