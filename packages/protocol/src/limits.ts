/** Lengths of text are in characters as people count them: an accented letter or an emoji is one. */
export const LIMITS = {
  name: 20,
  /** The limit on a name in a tournament, where people go by their full names. */
  fullName: 40,
  title: 80,
  /** How to reach a player of a league: a phone number, an e-mail address, or both. */
  contact: 120,
  chatMessage: 500,
  notice: 140,
  shortestPassword: 8,
  password: 200,
  reportSubject: 200,
  reportDescription: 10_000,
  screenshotBytes: 4 * 1024 * 1024,
  reportBytes: 16 * 1024 * 1024,
} as const;

const graphemes = new Intl.Segmenter('en', { granularity: 'grapheme' });

/** A family emoji is 11 code units. Only a pile of combining marks needs more than this for each character. */
const MAX_UNITS_A_CHARACTER = 16;

const HALF_A_SURROGATE_PAIR = /\p{Cs}$/u;

/**
 * Cuts text to at most `most` characters. A character is split only if it has an absurd number of combining marks, and
 * then the cut falls between two marks.
 */
export function clip(text: string, most: number): string {
  if (text.length <= most) return text;
  const bounded = text.slice(0, most * MAX_UNITS_A_CHARACTER).replace(HALF_A_SURROGATE_PAIR, '');
  let count = 0;
  for (const { index } of graphemes.segment(bounded)) {
    if (count++ === most) return bounded.slice(0, index);
  }
  return bounded;
}
