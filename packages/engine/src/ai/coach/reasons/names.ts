import type { Declaration } from '../../../rules/declarations.ts';
import type { DominoIndex } from '../../../rules/domino-set.ts';
import { DOMINOES, type Domino } from '../../../rules/dominoes.ts';
import { numberInWords } from './frequency.ts';

/** The sentences of a reason, some of which may have been left out. */
export type Sentences = readonly (string | false | undefined)[];

export const joinSentences = (sentences: Sentences): string => sentences.filter(Boolean).join(' ');

export const dominoName = (domino: DominoIndex): Domino => DOMINOES[domino]!;

export const countInWords = (count: number, noun: string): string =>
  `${numberInWords(count)} ${noun}${count === 1 ? '' : 's'}`;

/** A suit's name in the singular, such as "six" for "sixes". */
export const singularOf = (suit: string): string => suit.replace(/(?<=x)es$|s$/, '');

const LONG_NAMES: Partial<Record<Declaration, string>> = {
  follow_me: 'no trump',
  follow_me_doubles_low: 'no trump (doubles low)',
  follow_me_doubles_suit: 'no trump (doubles a suit)',
  nello_doubles_high: 'nello (doubles high)',
  nello_doubles_low: 'nello (doubles low)',
};

export const declarationName = (declaration: Declaration): string => LONG_NAMES[declaration] ?? declaration;
