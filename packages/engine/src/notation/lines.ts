// Classifies each line of a record, however it was written.
import { DeclarationError } from '../match/declaring.ts';
import { parseDomino } from '../rules/dominoes.ts';
import { quote, RuleError } from '../rules/rule-error.ts';
import { findDeclaration, findSeat, invalidRecord, wordsOf } from './words.ts';

export type LineKind =
  'version' | 'rules' | 'shaker' | 'score' | 'hand' | 'deal' | 'holds' | 'bids' | 'contract' | 'declare' | 'trick';

export interface RecordLine {
  /** The line number, counted from 1. */
  readonly number: number;
  readonly kind: LineKind;
  readonly words: readonly string[];
  /** The number that a trick was given. */
  readonly ordinal?: number;
}

type Meaning = Omit<RecordLine, 'number'>;

export const LINE_END = /\r\n|[\n\r\u2028]/;

const KEYWORDS: readonly [LineKind, RegExp][] = [
  ['version', /^texas[ -]?42[\s,:]*(v|version)?\.?/],
  ['rules', /^(house )?rules?\b/],
  ['shaker', /^(shaker|shuffler|dealer)\b/],
  ['score', /^score\b/],
  ['hand', /^hand ?#? ?\d+\W*$/],
  ['deal', /^(deal|dealt|hands)\b( ?#? ?\d\b(?![-:/|]\d))?/],
  ['contract', /^(contract|(winning|high) bid)\b/],
  ['bids', /^(bids?|bidding|bidder|auction|calls)\b/],
  ['declare', /^(declare[sd]?|trumps?)\b/],
  ['trick', /^(tricks?|t(?= ?\d))(?![a-z]) ?(#|no\.?(?= ?\d))?/],
];

const ORDINALS = ['first', 'second', 'third', 'fourth', 'fifth', 'sixth', 'seventh'];

/** A hash starts a comment, but not where it is the sign for "number". */
const NUMBER_SIGN = /^[-*• ]*(trick|hand|deal) ?#(?=.*\d)|^#(?=[1-7][:.)]? (\W*[0-6]){6,8}\W*$)/;

/**
 * Unicode normalization sorts each run of accents in quadratic time. No word of a record has accents, so a long run can
 * safely be cut short.
 */
const PILE_OF_ACCENTS = /([\p{M}\p{Grapheme_Extend}]{30})[\p{M}\p{Grapheme_Extend}]+/gu;

function inPlainLetters(line: string): string {
  const text = line
    .replace(PILE_OF_ACCENTS, '$1')
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\p{Cf}/gu, '')
    .replace(/\p{Dash}/gu, '-')
    .replace(/’/g, "'")
    .replace(/\s+/g, ' ')
    .trim();
  const comment = text.indexOf('#', NUMBER_SIGN.exec(text)?.[0].length);
  return (comment < 0 ? text : text.slice(0, comment))
    .replace(/^[-*•>#,;/ ]+/, '')
    .replace(/^the /, '')
    .replace(/^(\d)(?:st|nd|rd|th)(?: trick)?\b/, 'trick $1')
    .replace(/^([a-z]+) trick\b/, (all, word) =>
      ORDINALS.includes(word) ? `trick ${ORDINALS.indexOf(word) + 1}` : all,
    )
    .trim();
}

/**
 * Each domino has two digits, so if a line has an odd number of digits, the first is the trick's number, even in `Trick
 * 1: 3-3`.
 */
function trickIn(text: string): Meaning {
  const numbered = text.replace(/\D/g, '').length % 2 === 1 && /^\W*(\d)(?!\d)[ :.)-]*/.exec(text);
  if (!numbered) return { kind: 'trick', words: wordsOf(text) };
  return { kind: 'trick', words: wordsOf(text.slice(numbered[0].length)), ordinal: Number(numbered[1]) };
}

/** The words that make a sentence of a call, as in "South won the bid with 31". */
const WORD_AROUND_A_CALL =
  /^(bids?|by|at|for|with|of|to|won|wins|went|is|was|and|then|the|a|calls?|called|names?|named)$/;

/** "South took the bid" is a call, but "South took 31" may be the points at the end of the hand. */
const TAKING_THE_BID = /\b(took|takes|got|gets|had|has) (the|a) ((winning|high) )?(bid|bidding|contract)\b/;

/** Trump may follow the bid on its line. */
function callsIn(kind: 'bids' | 'contract', text: string): Meaning[] {
  if (/- ?-|-$/.test(text)) throw invalidRecord('write pass, or P, for a pass, and not a dash');
  const spelt = text.replace(/\b(\d|one|two|three|four|five) ?(?:marks?|m)\b/g, '$1-marks');
  const words = wordsOf(spelt.replace(TAKING_THE_BID, '')).filter((word) => !WORD_AROUND_A_CALL.test(word));
  const end =
    words.findLastIndex((word) => findSeat(word) || /^(\d\d+|.*-marks|p|pass.*|plunge|splash)$/.test(word)) + 1;
  const trump = words.slice(end);
  if (!findDeclaration(trump)) return [{ kind, words }];
  if (end === 1 && findSeat(words[0])) return [{ kind: 'declare', words: trump }];
  return [
    { kind, words: words.slice(0, end) },
    { kind: 'declare', words: trump },
  ];
}

function withoutKeyword(text: string): Meaning[] {
  const words = wordsOf(text);
  if (words.length === 0) return [];
  if (findSeat(words[0])) {
    const isHand = words.slice(1, 3).filter((word) => parseDomino(word)).length === 2;
    return isHand ? [{ kind: 'holds', words }] : callsIn('bids', text);
  }
  if (/^\W*\d/.test(text) && !/trump/.test(text)) return [trickIn(text)];
  if (findDeclaration(words)) return [{ kind: 'declare', words }];
  throw invalidRecord(`a line begins with rules, deal, bids, contract, trump or trick, not ${quote(words[0])}`);
}

function meaningsOf(text: string): Meaning[] {
  const [kind, keyword] = KEYWORDS.find(([, each]) => each.test(text)) ?? [];
  if (!kind || !keyword) return withoutKeyword(text);
  const rest = text.replace(keyword, '');
  if (kind === 'trick') return /^tricks\W*$/.test(text) ? [] : [trickIn(rest)];
  if (kind === 'bids' || kind === 'contract') return callsIn(kind, rest);
  return [{ kind, words: wordsOf(kind === 'rules' ? rest.replace(/ ?([=+]) ?/g, '$1') : rest) }];
}

/** Runs `work`, and adds this line's number to any `RuleError` that it throws. */
export function atLine<Value>({ number }: Pick<RecordLine, 'number'>, work: () => Value): Value {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof RuleError) || error.line) throw error;
    if (error instanceof DeclarationError) throw new DeclarationError(error, number);
    throw new RuleError(error.code, error.message, number);
  }
}

const LONGEST_LINE = 2000;

export function linesOf(text: string): RecordLine[] {
  return text.split(LINE_END).flatMap((line, index) =>
    atLine({ number: index + 1 }, () => {
      const plain = inPlainLetters(line);
      if (plain.length > LONGEST_LINE)
        throw invalidRecord(`a line may have at most ${LONGEST_LINE} letters before its comment`);
      return meaningsOf(plain).map((meaning) => ({ ...meaning, number: index + 1 }));
    }),
  );
}
