// Says how often something happens. Tenths are used throughout, since they can be compared at a glance.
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

/** A predicate with its frequency: "nearly always wins", "wins six times in ten", or just "wins" if it is certain. */
export function withFrequency(predicate: string, frequency: number): string {
  if (frequency === 1) return predicate;
  const adverb = adverbFor(frequency);
  return adverb ? `${adverb} ${predicate}` : `${predicate} ${timesInTen(frequency)}`;
}

/** A predicate with the lower of two frequencies: "hardly ever does", or "does so only two times in ten". */
function withLowerFrequency(verb: string, frequency: number, complement = ''): string {
  const adverb = adverbFor(frequency);
  if (adverb) return `${adverb} ${verb}`;
  const times = timesInTen(frequency);
  return `${verb}${complement} ${tenthsOf(frequency) < 8 ? `only ${times}` : `less often (${times})`}`;
}

export const doesSeldom = (frequency: number): string =>
  frequency === 0 ? 'cannot' : withLowerFrequency('does', frequency, ' so');

export const happensSeldom = (frequency: number): string => `that ${withLowerFrequency('happens', frequency)}`;
