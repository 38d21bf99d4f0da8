import { standingAmount } from '../match/auction.ts';
import type { Call, MoveOf } from '../match/state.ts';
import { ALL_POINTS, markLadder, specialAmount } from '../rules/bids.ts';
import { quote, RuleError } from '../rules/rule-error.ts';
import { placesFrom, SEATS, type Seat, seatAfter, seatIndex } from '../rules/seats.ts';
import type { Rules } from '../rules/table-rules.ts';
import { atLine, type RecordLine } from './lines.ts';
import type { WrittenHand } from './outline.ts';
import { tricksPlayed } from './read-tricks.ts';
import { findSeat, invalidRecord, readSeat } from './words.ts';

export interface Written<Move> {
  readonly line: RecordLine;
  readonly move: Move;
}

interface WrittenCall extends Written<Call> {
  /** Whether its seat was written too, and not only taken to be the next. */
  readonly isNamed: boolean;
}

const MARKS = ['one', 'two', 'three', 'four', 'five'];
const HIGHEST_OPENING = 2 * ALL_POINTS;

export function readCall(rules: Rules, earlier: readonly Call[], seat: Seat, word: string): Call {
  if (/^(p|pass|passes|passed)$/.test(word)) return { type: 'pass', seat };
  if (word === 'plunge' || word === 'splash')
    return { type: 'bid', seat, amount: specialAmount(rules, word, standingAmount(earlier)), special: word };
  const [, marks] = /^(\w+)-marks$/.exec(word) ?? [];
  if (marks) return { type: 'bid', seat, amount: ALL_POINTS * (MARKS.indexOf(marks) + 1 || Number(marks)) };
  if (!/^\d{1,4}$/.test(word)) throw invalidRecord(`${quote(word)} is not a bid: write pass, or a number such as 31`);
  return { type: 'bid', seat, amount: Number(word) };
}

/** The calls as written. A seat may be named before each, and must be before the first unless `opener` is known. */
function callsWritten(rules: Rules, lines: readonly RecordLine[], opener: Seat | undefined): WrittenCall[] {
  const calls: WrittenCall[] = [];
  let seat = opener;
  let isNamed = false;
  for (const line of lines) {
    atLine(line, () => {
      const isSeatLast = line.words.length === 2 && findSeat(line.words[1]);
      const words = isSeatLast ? line.words.toReversed() : line.words;
      if (line.kind === 'contract' && (words.length !== 2 || lines.length > 1 || !findSeat(words[0])))
        throw invalidRecord('a contract is the only bid of its hand, and is written like "contract N 31"');
      for (const word of words) {
        const named = findSeat(word);
        if (!named)
          calls.push({
            line,
            isNamed,
            move: readCall(
              rules,
              calls.map(({ move }) => move),
              seat ?? readSeat(word),
              word,
            ),
          });
        seat = named ?? seatAfter(seat!);
        isNamed = named !== undefined;
        if (calls.length > SEATS.length) throw invalidRecord('a hand has four calls, and this is a fifth');
      }
    });
  }
  return calls;
}

/** Whether the record goes on past the auction. */
const isAuctionOver = ({ declare, tricks }: WrittenHand): boolean =>
  declare.length > 0 || tricksPlayed(tricks).length > 0;

/** The winning bid, if it is all that was written of an auction that is over. */
function loneBid(hand: WrittenHand, calls: readonly Written<Call>[]): MoveOf<'bid'> | undefined {
  const move = calls.length === 1 ? calls[0]!.move : undefined;
  return move?.type === 'bid' && (isAuctionOver(hand) || hand.calls[0]!.kind === 'contract') ? move : undefined;
}

/** An auction that ends in this bid. A bid of three marks or more is reached one step at a time. */
function assumedAround(rules: Rules, bid: MoveOf<'bid'>, opener: Seat): Call[] {
  const place = placesFrom(seatIndex(opener), seatIndex(bid.seat));
  const steps = bid.special ? [] : markLadder(rules).filter((amount, step) => amount < bid.amount && step < place);
  return SEATS.map((_, index): Call => {
    const seat = seatAfter(opener, index);
    if (index === place) return bid;
    const amount = steps[steps.length - (place - index)];
    return amount ? { type: 'bid', seat, amount, assumed: true } : { type: 'pass', seat, assumed: true };
  });
}

const placeOf = ({ move }: Written<Call>, opener: Seat): number => placesFrom(seatIndex(opener), seatIndex(move.seat));

/**
 * Puts in a pass for each seat that was skipped. That takes a seat beside every call, since "30 31" does not say who
 * bid the 31 once passes may be left out.
 */
function withPasses(hand: WrittenHand, calls: readonly WrittenCall[], opener: Seat): readonly Written<Call>[] {
  const last = calls.at(-1);
  if (!last || calls.length === SEATS.length) return calls;
  if (!calls.every(({ isNamed }) => isNamed)) {
    if (!isAuctionOver(hand)) return calls;
    const reason = `a hand has four calls, and this has ${calls.length}: write the passes too, or a seat before each bid`;
    throw new RuleError('invalid-record', reason, last.line.number);
  }
  const places = calls.map((call) => placeOf(call, opener));
  const early = places.findIndex((place, index) => index > 0 && place <= places[index - 1]!);
  if (early > 0) {
    const { line, move } = calls[early]!;
    const reason = `${move.seat} cannot call after ${calls[early - 1]!.move.seat}: each seat calls once, from ${opener} on`;
    throw new RuleError('not-your-turn', reason, line.number);
  }
  const length = isAuctionOver(hand) ? SEATS.length : places.at(-1)! + 1;
  return Array.from(
    { length },
    (_, place): Written<Call> =>
      calls[places.indexOf(place)] ?? { line: last.line, move: { type: 'pass', seat: seatAfter(opener, place) } },
  );
}

export function callsOf(rules: Rules, hand: WrittenHand, opener: Seat): readonly Written<Call>[] {
  const calls = callsWritten(rules, hand.calls, opener);
  const bid = loneBid(hand, calls);
  return bid
    ? assumedAround(rules, bid, opener).map((move) => ({ line: calls[0]!.line, move }))
    : withPasses(hand, calls, opener);
}

/** Whether passes that were left out may have come before the first call that was written. */
function hidesOpener(hand: WrittenHand, calls: readonly WrittenCall[]): boolean {
  const hasPassesLeftOut = calls.length < SEATS.length && isAuctionOver(hand) && calls.every(({ isNamed }) => isNamed);
  return hasPassesLeftOut && placeOf(calls.at(-1)!, calls[0]!.move.seat) < SEATS.length - 1;
}

/**
 * Works out the first shaker from the first auction that is written out. If only winning bids are written, it picks a
 * shaker under whom the first contract could have been bid.
 */
export function firstShakerIn(rules: Rules, hands: readonly WrittenHand[]): Seat {
  let guess: Seat | undefined;
  let inDoubt: RecordLine | undefined;
  for (const [index, hand] of hands.entries()) {
    const calls = callsWritten(rules, hand.calls, undefined);
    const bid = loneBid(hand, calls);
    if (calls[0] && !bid) {
      if (!hidesOpener(hand, calls)) return seatAfter(calls[0].move.seat, -1 - index);
      inDoubt ??= calls[0].line;
    }
    const calledLast =
      bid &&
      ((bid.amount > HIGHEST_OPENING && !bid.special) || (rules.nello === 'forced-shaker' && bid.amount >= ALL_POINTS));
    guess ??= bid && seatAfter(bid.seat, (calledLast ? 0 : -1) - index);
  }
  if (!inDoubt) return guess ?? 'north';
  const reason = 'who called first is not clear: write the passes too, or add a line such as "shaker N" at the top';
  throw new RuleError('invalid-record', reason, inDoubt.number);
}
