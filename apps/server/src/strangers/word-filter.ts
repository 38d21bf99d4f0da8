import {
  asteriskCensorStrategy,
  englishDataset,
  englishRecommendedTransformers,
  RegExpMatcher,
  TextCensor,
} from 'obscenity';
import { ApiError } from '../api-error.ts';

/** People's own names, which the library's list would refuse. */
const REAL_NAMES = [
  'dickie',
  'dickson',
  'dickinson',
  'dickerson',
  'cumming',
  'cummins',
  'dykes',
  'van dyke',
  'analis',
  'annalis',
  'fagan',
  'fukuda',
  'hooker',
];

const { blacklistedTerms, whitelistedTerms = [] } = englishDataset.build();
const matcherAllowing = (more: readonly string[]) =>
  new RegExpMatcher({
    blacklistedTerms,
    whitelistedTerms: [...whitelistedTerms, ...more],
    ...englishRecommendedTransformers,
  });
const [inNames, inChat] = [matcherAllowing(REAL_NAMES), matcherAllowing([])];

/** The library reads digits as the letters that they look like, but digits alone are a number. */
const wordsIn = (matcher: RegExpMatcher, text: string) =>
  matcher.getAllMatches(text).filter(({ startIndex, endIndex }) => /\D/.test(text.slice(startIndex, endIndex + 1)));

/** Alone, or before a surname, Dick is a name like any other. */
const foulIn = (name: string) => wordsIn(inNames, name.replace(/^Dick(?=$| [A-Z]| \d)/, 'Rick'));

const censor = new TextCensor().setStrategy(asteriskCensorStrategy());

export const censorName = (name: string): string => censor.applyTo(name, foulIn(name));

export const censorChat = (text: string): string => censor.applyTo(text, wordsIn(inChat, text));

export function checkPublicName(name: string): void {
  if (foulIn(name).length === 0) return;
  throw new ApiError(
    'foul-language',
    `Strangers would see "${name}", which the word filter refuses. Please use another name.`,
  );
}
