// Says how often something happens. Tenths are used where possible, since they can be compared at a glance.
import { percent } from '../../../text.ts';

const NUMBERS = ['no', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine'];

export const numberInWords = (count: number): string => NUMBERS[count] ?? String(count);

export const tenthsOf = (frequency: number): number => Math.round(10 * frequency);

/** A measured chance that stands in a sentence: "about 64%", "only about 41%" or "over 99%". */
export function about(chance: number, isOnly = false): string {
  if (chance >= 0.995) return 'over 99%';
  return chance < 0.005 ? 'under 1%' : `${isOnly ? 'only ' : ''}about ${percent(chance)}`;
}

/** Only what is proven may be worded as certain, so a measured frequency is kept away from 0 and 1. */
export const unproven = (frequency: number): number => Math.min(0.999, Math.max(0.001, frequency));

function adverbFor(frequency: number): string | undefined {
  if (frequency === 0) return 'never';
  if (tenthsOf(frequency) === 0) return 'hardly ever';
  return tenthsOf(frequency) === 10 ? 'nearly always' : undefined;
}

function timesInTen(frequency: number): string {
  const tenths = tenthsOf(frequency);
  return tenths === 5 ? 'half the time' : `${numberInWords(tenths)} ${tenths === 1 ? 'time' : 'times'} in ten`;
}

const shareOfTheTime = (frequency: number): string => `${percent(frequency)} of the time`;

/** A predicate with its frequency: "nearly always wins", "wins six times in ten", or just "wins" if it is certain. */
export function withFrequency(predicate: string, frequency: number, inFigures = timesInTen): string {
  if (frequency === 1) return predicate;
  const adverb = adverbFor(frequency);
  return adverb ? `${adverb} ${predicate}` : `${predicate} ${inFigures(frequency)}`;
}

/** The words for how often something follows each of two moves, both on one scale. */
export function contrastInWords({ often, seldom }: { readonly often: number; readonly seldom: number }) {
  // Neighbouring tenths hide the size of a difference: 34% against 16% would be three in ten against two.
  const inFigures = tenthsOf(often) - tenthsOf(seldom) > 1 ? timesInTen : shareOfTheTime;

  function withLowerFrequency(verb: string, complement = ''): string {
    const adverb = adverbFor(seldom);
    if (adverb) return `${adverb} ${verb}`;
    const figure = inFigures(seldom);
    return `${verb}${complement} ${tenthsOf(seldom) < 8 ? `only ${figure}` : `less often (${figure})`}`;
  }

  return {
    /** A predicate with the higher frequency. */
    howOften: (predicate: string) => withFrequency(predicate, often, inFigures),
    /** The lower frequency: "hardly ever does", or "does so only two times in ten". */
    doesSeldom: seldom === 0 ? 'cannot' : withLowerFrequency('does', ' so'),
    happensSeldom: `that ${withLowerFrequency('happens')}`,
    /** A predicate for the opposite outcome, with how often the other move brings that about. */
    howOftenInstead: (predicate: string) => withFrequency(predicate, 1 - seldom, inFigures),
  };
}
