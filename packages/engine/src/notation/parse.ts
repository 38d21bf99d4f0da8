import { apply } from '../match/apply.ts';
import { standingAmount } from '../match/auction.ts';
import { type Call, createMatch, type Match, phaseOf, stateOf } from '../match/state.ts';
import { specialAmount } from '../rules/bids.ts';
import type { Domino } from '../rules/dominoes.ts';
import { quote, RuleError } from '../rules/rule-error.ts';
import { bySeat, type Seat, seatAfter } from '../rules/seats.ts';
import { RECORD_VERSION } from './format.ts';
import { parseRules } from './rules-line.ts';
import { findSeat, malformed, readDeclaration, readDomino, readSeat, wordsOf } from './words.ts';

const LONGEST_RECORD = 1_000_000;

interface Line {
  readonly number: number;
  readonly keyword: string;
  readonly words: readonly string[];
}

// Out of turn any seat will do: `apply` then refuses the move for its phase.
const seatToMove = (match: Match): Seat => stateOf(match).hand?.turn ?? 'north';

function checkBeforeFirstDeal(match: Match, keyword: string): void {
  if (stateOf(match).hand) throw malformed(`the ${keyword} line must come before the first deal`);
}

function readRules(match: Match, words: readonly string[]): Match {
  checkBeforeFirstDeal(match, 'rules');
  return createMatch(parseRules(words), stateOf(match).firstShaker);
}

function readShaker(match: Match, words: readonly string[]): Match {
  checkBeforeFirstDeal(match, 'shaker');
  return createMatch(stateOf(match).rules, readSeat(words.join(' ')));
}

function readDeal(match: Match, words: readonly string[]): Match {
  const hands = bySeat((): Domino[] => []);
  let seat = readSeat(words[0]);
  for (const word of words) {
    const named = findSeat(word);
    if (named) seat = named;
    else hands[seat].push(readDomino(word));
  }
  return apply(match, { type: 'deal', hands });
}

function readCall(match: Match, seat: Seat, word: string): Call {
  if (word === 'pass') return { type: 'pass', seat };
  if (word === 'plunge' || word === 'splash') {
    const { rules, hand } = stateOf(match);
    const amount = specialAmount(rules, word, standingAmount(hand?.bids ?? []));
    return { type: 'bid', seat, amount, special: word };
  }
  if (!/^\d{1,4}$/.test(word)) throw malformed(`${quote(word)} is not a bid: write pass, or a number such as 31`);
  return { type: 'bid', seat, amount: Number(word) };
}

function readBids(match: Match, [first, ...calls]: readonly string[]): Match {
  const opener = readSeat(first);
  return calls.reduce((next, word, place) => apply(next, readCall(next, seatAfter(opener, place), word)), match);
}

const readDeclare = (match: Match, words: readonly string[]): Match =>
  apply(match, { type: 'declare', seat: seatToMove(match), declaration: readDeclaration(words) });

function readTrick(match: Match, words: readonly string[]): Match {
  const { hand } = stateOf(match);
  if (hand?.trick.length) throw malformed(`the trick before this one is missing ${hand.turn}'s domino`);
  const size = hand?.contract?.sittingOut ? 3 : 4;
  if (words.length > size) throw malformed(`a trick has ${size} dominoes, not ${words.length}`);
  if (hand?.contract && phaseOf(stateOf(match)) === 'dealing') throw malformed('this hand is already over');
  return words.reduce(
    (next, word) => apply(next, { type: 'play', seat: seatToMove(next), domino: readDomino(word) }),
    match,
  );
}

const READERS: ReadonlyMap<string, (match: Match, words: readonly string[]) => Match> = new Map([
  ['rules', readRules],
  ['shaker', readShaker],
  ['deal', readDeal],
  ['bids', readBids],
  ['declare', readDeclare],
  ['trick', readTrick],
]);

function readLine(match: Match, { number, keyword, words }: Line): Match {
  try {
    const read = READERS.get(keyword);
    if (!read) throw malformed(`a line begins with rules, shaker, deal, bids, declare or trick, not ${quote(keyword)}`);
    return read(match, words);
  } catch (error) {
    throw error instanceof RuleError ? new RuleError(error.code, error.message, number) : error;
  }
}

function linesOf(text: string): Line[] {
  return text.split(/\r\n|[\n\r\u2028]/).flatMap((line, index) => {
    const [keyword, ...words] = wordsOf(line);
    return keyword ? [{ number: index + 1, keyword, words }] : [];
  });
}

function checkHeader(line: Line | undefined): void {
  const version = line?.keyword === 'texas42' ? line.words.join(' ') : '';
  if (version === String(RECORD_VERSION)) return;
  const reason = version
    ? `this record is version ${quote(version)}, and only version ${RECORD_VERSION} can be read`
    : `a record begins with "texas42 ${RECORD_VERSION}"`;
  throw new RuleError('invalid-record', reason, line?.number ?? 1);
}

/** Replays a text record. A `RuleError` names the first line that is malformed or against the rules. */
export function parseMatch(text: string): Match {
  if (text.length > LONGEST_RECORD) throw malformed('a record may be at most 1 MB long');
  const [header, ...lines] = linesOf(text);
  checkHeader(header);
  // Without a shaker line, the first bidder tells who shook.
  const opener = findSeat(lines.find(({ keyword }) => keyword === 'bids')?.words[0]) ?? 'east';
  return lines.reduce(readLine, createMatch({}, seatAfter(opener, -1)));
}
