import { standingAmount } from '../match/auction.ts';
import type { Call, MoveOf } from '../match/state.ts';
import { ALL_POINTS, markLadder, specialAmount } from '../rules/bids.ts';
import { quote } from '../rules/rule-error.ts';
import { placesFrom, SEATS, type Seat, seatAfter, seatIndex } from '../rules/seats.ts';
import type { Rules } from '../rules/table-rules.ts';
import { atLine, type RecordLine } from './lines.ts';
import type { WrittenHand } from './outline.ts';
import { findSeat, invalidRecord, readSeat } from './words.ts';

export interface Written<Move> {
  readonly line: RecordLine;
  readonly move: Move;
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
function callsWritten(rules: Rules, lines: readonly RecordLine[], opener: Seat | undefined): Written<Call>[] {
  const calls: Written<Call>[] = [];
  let seat = opener;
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
            move: readCall(
              rules,
              calls.map(({ move }) => move),
              seat ?? readSeat(word),
              word,
            ),
          });
        seat = named ?? seatAfter(seat!);
        if (calls.length > SEATS.length) throw invalidRecord('a hand has four calls, and this is a fifth');
      }
    });
  }
  return calls;
}

/** The winning bid, if it is all that was written of an auction that is over. */
function loneBid({ calls: lines, declare }: WrittenHand, calls: readonly Written<Call>[]): MoveOf<'bid'> | undefined {
  const move = calls.length === 1 ? calls[0]!.move : undefined;
  return move?.type === 'bid' && (declare.length > 0 || lines[0]!.kind === 'contract') ? move : undefined;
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

export function callsOf(rules: Rules, hand: WrittenHand, opener: Seat): Written<Call>[] {
  const calls = callsWritten(rules, hand.calls, opener);
  const bid = loneBid(hand, calls);
  return bid ? assumedAround(rules, bid, opener).map((move) => ({ line: calls[0]!.line, move })) : calls;
}

/**
 * Works out the first shaker from the first auction that is written out. If only winning bids are written, it picks a
 * shaker under whom the first contract could have been bid.
 */
export function firstShakerIn(rules: Rules, hands: readonly WrittenHand[]): Seat {
  let guess: Seat | undefined;
  for (const [index, hand] of hands.entries()) {
    const calls = callsWritten(rules, hand.calls, undefined);
    const bid = loneBid(hand, calls);
    if (calls[0] && !bid) return seatAfter(calls[0].move.seat, -1 - index);
    const calledLast =
      bid &&
      ((bid.amount > HIGHEST_OPENING && !bid.special) || (rules.nello === 'forced-shaker' && bid.amount >= ALL_POINTS));
    guess ??= bid && seatAfter(bid.seat, (calledLast ? 0 : -1) - index);
  }
  return guess ?? 'north';
}
