import { DECLARATIONS, type Declaration } from '../rules/declarations.ts';
import { type Domino, parseDomino } from '../rules/dominoes.ts';
import { quote, RuleError } from '../rules/rule-error.ts';
import { SEATS, type Seat } from '../rules/seats.ts';

export const malformed = (reason: string): RuleError => new RuleError('invalid-record', reason);

/** The words of one line, however it was typed: no comment, no capitals, no commas, and one kind of dash. */
export function wordsOf(line: string): string[] {
  return line
    .split('#', 1)[0]!
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\p{Cf}/gu, '')
    .replace(/\p{Dash}/gu, '-')
    .replace(/[\s,;/、]+/g, ' ')
    .replace(/ ?([=+]) ?/g, '$1')
    .replace(/\b(\d) ?([-:]) ?(\d)\b/g, '$1$2$3')
    .split(' ')
    .map((word) => word.replace(/[:.]$/, ''))
    .filter((word) => word !== '' && word !== '-');
}

export const findSeat = (word: string | undefined): Seat | undefined =>
  SEATS.find((seat) => word === seat || word === seat[0]);

export function readSeat(word: string | undefined): Seat {
  const seat = findSeat(word);
  if (!seat) throw malformed(`expected a seat (N, E, S or W), not ${quote(word ?? '')}`);
  return seat;
}

export function readDomino(word: string): Domino {
  const domino = parseDomino(word);
  if (!domino) throw malformed(`${quote(word)} is not a domino`);
  return domino;
}

export function readDeclaration(words: readonly string[]): Declaration {
  const name = words.join('_').replaceAll('-', '_');
  const declaration = name === 'no_trump' ? 'follow_me' : DECLARATIONS.find((known) => known === name);
  if (!declaration) throw malformed(`${quote(words.join(' '))} is not a trump, such as sixes, doubles or follow-me`);
  return declaration;
}
