import type { Call } from '../../match/state.ts';
import { beatersOf, beatersOfLead } from '../../rules/beaters.ts';
import {
  ALL_DOMINOES,
  COUNT,
  DOUBLES,
  type DominoIndex,
  type DominoSet,
  FIVES,
  has,
  highest,
  oneIfHas,
  only,
  sizeOf,
  TENS,
  withoutHighest,
} from '../../rules/domino-set.ts';
import { DOMINOES } from '../../rules/dominoes.ts';
import { acrossFrom, leftOf, placesFrom, rightOf, type SeatIndex, seatIndex, sideOf } from '../../rules/seats.ts';
import { NO_LEAD } from '../../rules/tables.ts';
import type { Position } from '../position.ts';
import { CALL_KINDS, kindOfCall } from './call-kinds.ts';
import { any, Features } from './features.ts';
import { STEPS } from './network.ts';
import { parseWeights, type StoredNetwork } from './weights-text.ts';

// Each kind of evidence has its own rows of weights, and these are where they start.
const CALL_ROWS = 0;
const LEAD_ROWS = CALL_ROWS + 2 * CALL_KINDS * 3 * 14 * 3;
const FOLLOW_ROWS = LEAD_ROWS + 8 * 8 * 8 * 4;
const LENGTH_ROWS = FOLLOW_ROWS + 16 * 12 * 12 * 3;
export const BELIEF_INPUTS = LENGTH_ROWS + 4 * 4 * 5 * 6;

const BALANCING_ROUNDS = 4;

/** Where the tables below keep what is believed about one seat and one domino. */
export const cellOf = (seat: SeatIndex, domino: DominoIndex): number => seat * DOMINOES.length + domino;

const CELLS = cellOf(4, 0);

/**
 * A log-linear model of who holds what, which follows one hand from the auction on. Every call and every play
 * multiplies the odds that its seat holds each domino. For example, a seat that gives no count to partner's sure trick
 * probably has none to give. It reads no hand but the mover's.
 */
export class Beliefs {
  /** By seat: the kind of call that it made. */
  readonly calls = new Int8Array(4);
  /** By cell: the rows of weights that bear on it. */
  readonly evidence = Array.from({ length: CELLS }, () => new Features());
  /** By cell, after `infer`: the odds, which are 0 if the seat cannot hold the domino. */
  readonly odds = new Float64Array(CELLS);
  /** By cell, after `infer`: the chance that the seat holds the domino. */
  readonly chances = new Float64Array(CELLS);
  private readonly factors: Float32Array;
  private readonly trumpsPlayed = new Int8Array(4);
  /** By cell: how much of its evidence comes from calls and plays. The rest is replaced at each `infer`. */
  private readonly lasting = new Int8Array(CELLS);

  /** `factors` holds, for each row, the number by which it multiplies the odds. */
  constructor(factors: Float32Array) {
    this.factors = factors;
  }

  /** Starts a hand, with the evidence of its calls. */
  start({ terms }: Position, calls: readonly Call[]): void {
    const { rankings, declarer } = terms;
    const { trumps, followers } = rankings;
    const kind = trumps === 0 ? 0 : trumps === DOUBLES ? 1 : 2;
    this.trumpsPlayed.fill(0);
    this.lasting.fill(0);
    this.calls.fill(0);
    for (const [place, call] of calls.entries())
      this.calls[seatIndex(call.seat)] = kindOfCall(call, calls.slice(0, place));
    for (let rest = ALL_DOMINOES; rest; rest = withoutHighest(rest)) {
      const domino = highest(rest);
      const rank = 7 * oneIfHas(trumps, domino) + sizeOf(beatersOfLead(rankings, domino) & followers[domino]!);
      for (let seat = 0; seat < 4; seat++) {
        const call = 2 * this.calls[seat]! + Number(seat === declarer);
        this.note(seat, domino, CALL_ROWS).add(call, 2 * CALL_KINDS, kind, 3, rank, 14, COUNT[domino]! / 5, 3);
      }
    }
  }

  /** Takes in the mover's play, just before it is made. */
  watch(position: Position, played: DominoIndex): void {
    this.trumpsPlayed[position.turn]! += oneIfHas(position.terms.rankings.trumps, played);
    const possible = position.unplayed & ~position.lacks[position.turn]! & ~only(played);
    if (position.lead === NO_LEAD) this.watchLead(position, played, possible);
    else this.watchFollower(position, played, possible);
  }

  /** Works out `odds` and `chances` for the dominoes that the mover cannot see. */
  infer(position: Position): void {
    const { turn, lacks, terms } = position;
    const { rankings, declarer } = terms;
    const { trumps } = rankings;
    const unseen = position.unplayed & ~position.hands[turn]!;
    const trumpsOut = sizeOf(unseen & trumps);
    this.odds.fill(0);
    for (let seat = leftOf(turn); seat !== turn; seat = leftOf(seat)) {
      for (let rest = unseen & ~lacks[seat]!; rest; rest = withoutHighest(rest)) {
        const domino = highest(rest);
        const cell = cellOf(seat, domino);
        const isTop = 1 - any(beatersOfLead(rankings, domino) & rankings.followers[domino]! & unseen);
        const evidence = this.evidence[cell]!;
        evidence.length = this.lasting[cell]!;
        evidence.end = LENGTH_ROWS;
        const sort = 2 * oneIfHas(trumps, domino) + isTop;
        evidence.add(placesFrom(declarer, seat), 4, sort, 4, this.trumpsPlayed[seat]!, 5, trumpsOut, 6);
        let odds = 1;
        for (let at = 0; at < evidence.length; at++) odds *= this.factors[evidence.rows[at]!]!;
        this.odds[cell] = odds;
      }
    }
    this.balance(position, unseen);
  }

  /** The evidence of a cell, ready for one more lasting row of the kind that starts at `firstRow`. */
  private note(seat: SeatIndex, domino: DominoIndex, firstRow: number): Features {
    const cell = cellOf(seat, domino);
    const evidence = this.evidence[cell]!;
    evidence.length = this.lasting[cell]!++;
    evidence.end = firstRow;
    return evidence;
  }

  /** Compares the lead with each domino that might have been led instead. */
  private watchLead({ turn, terms, unplayed }: Position, played: DominoIndex, possible: DominoSet): void {
    const { rankings, declarer } = terms;
    const { trumps, followers, lowLead } = rankings;
    const sortOf = (domino: DominoIndex) =>
      4 * oneIfHas(trumps, domino) +
      2 * any(beatersOfLead(rankings, domino) & followers[domino]! & unplayed) +
      any(COUNT[domino]!);
    const context = 2 * placesFrom(declarer, turn) + Number(unplayed === ALL_DOMINOES);
    const sortPlayed = sortOf(played);
    for (let rest = possible; rest; rest = withoutHighest(rest)) {
      const other = highest(rest);
      const relation = has(followers[played]!, other)
        ? 2 + oneIfHas(beatersOfLead(rankings, played), other)
        : oneIfHas(followers[lowLead[played]!]!, other);
      this.note(turn, other, LEAD_ROWS).add(context, 8, sortPlayed, 8, sortOf(other), 8, relation, 4);
    }
  }

  /** Compares a play to a trick with each domino that would have been legal too. */
  private watchFollower(position: Position, played: DominoIndex, possible: DominoSet): void {
    const { turn, terms, unplayed, lead, best } = position;
    const { rankings } = terms;
    const { trumps, followers, lowLead } = rankings;
    const suit = followers[lead]!;
    const follows = oneIfHas(suit, played);
    const takers = beatersOf(rankings, lead, best);
    const isLast = placesFrom(position.leader, turn) === 3;
    const isSafe = isLast || !(takers & suit & unplayed & ~only(played));
    const side = sideOf(placesFrom(terms.declarer, turn));
    const context = 8 * side + 4 * follows + 2 * Number(position.holder === acrossFrom(turn)) + Number(isSafe);
    const sortOf = (domino: DominoIndex) => {
      const higher = follows
        ? beatersOf(rankings, lead, domino) & suit
        : beatersOfLead(rankings, domino) & followers[domino]!;
      const isStrong = !(higher & unplayed) || has(trumps & ~suit, domino);
      return 6 * oneIfHas(takers, domino) + 3 * Number(isStrong) + COUNT[domino]! / 5;
    };
    const sortPlayed = sortOf(played);
    const related = follows ? 0 : followers[played]! | followers[lowLead[played]!]!;
    for (let rest = possible & (follows ? suit : ~suit); rest; rest = withoutHighest(rest)) {
      const other = highest(rest);
      const isHigher = follows ? has(beatersOf(rankings, lead, played), other) : other > played;
      const relation = has(related, other) ? 2 : Number(isHigher);
      this.note(turn, other, FOLLOW_ROWS).add(context, 16, sortPlayed, 12, sortOf(other), 12, relation, 3);
    }
  }

  /**
   * Turns the odds into chances by iterative proportional fitting, so that each domino has one holder and each seat
   * holds as many as it has left.
   */
  private balance({ turn, leader, tricksLeft }: Position, unseen: DominoSet): void {
    const { odds, chances } = this;
    const seats = [leftOf(turn), acrossFrom(turn), rightOf(turn)];
    const sizes = seats.map((seat) => tricksLeft - Number(placesFrom(leader, seat) < placesFrom(leader, turn)));
    const [left, partner, right] = seats.map((seat) => cellOf(seat, 0)) as [number, number, number];
    let leftScale = 1;
    let partnerScale = 1;
    let rightScale = 1;
    chances.fill(0);
    for (let round = 0; round < BALANCING_ROUNDS; round++) {
      let withLeft = 0;
      let withPartner = 0;
      let withRight = 0;
      for (let rest = unseen; rest; rest = withoutHighest(rest)) {
        const domino = highest(rest);
        const leftOdds = leftScale * odds[left + domino]!;
        const partnerOdds = partnerScale * odds[partner + domino]!;
        const rightOdds = rightScale * odds[right + domino]!;
        const share = 1 / (leftOdds + partnerOdds + rightOdds);
        chances[left + domino] = share * leftOdds;
        chances[partner + domino] = share * partnerOdds;
        chances[right + domino] = share * rightOdds;
        withLeft += share * leftOdds;
        withPartner += share * partnerOdds;
        withRight += share * rightOdds;
      }
      leftScale *= sizes[0]! / withLeft;
      partnerScale *= sizes[1]! / withPartner;
      rightScale *= sizes[2]! / withRight;
    }
  }

  /** The chance that a seat holds none of these dominoes, as if each were dealt on its own. */
  chanceOfNone(seat: SeatIndex, dominoes: DominoSet): number {
    let chance = 1;
    for (let rest = dominoes; rest; rest = withoutHighest(rest))
      chance *= 1 - this.chances[cellOf(seat, highest(rest))]!;
    return chance;
  }

  /** How many of these dominoes a seat is expected to hold. */
  expected(seat: SeatIndex, dominoes: DominoSet): number {
    let total = 0;
    for (let rest = dominoes; rest; rest = withoutHighest(rest)) total += this.chances[cellOf(seat, highest(rest))]!;
    return total;
  }

  /** The count that a seat is expected to hold among these dominoes. */
  expectedCount(seat: SeatIndex, dominoes: DominoSet): number {
    return 5 * this.expected(seat, dominoes & FIVES) + 10 * this.expected(seat, dominoes & TENS);
  }
}

/** The factors are single-precision, which hides the last-bit differences between the browsers' `Math.exp`. */
export const readBeliefs = ({ width, weights }: StoredNetwork): Beliefs =>
  new Beliefs(Float32Array.from(parseWeights(weights, width), (steps) => Math.exp(steps / STEPS)));
