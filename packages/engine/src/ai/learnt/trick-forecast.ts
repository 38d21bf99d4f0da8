import { beatersOf } from '../../rules/beaters.ts';
import { type DominoIndex, type DominoSet, highest, only, withoutHighest } from '../../rules/domino-set.ts';
import { acrossFrom, leftOf, rightOf, type SeatIndex } from '../../rules/seats.ts';
import type { Position } from '../position.ts';
import type { Beliefs } from './beliefs.ts';

/** A rough forecast of how a trick will end, from the mover's beliefs. Each seat is taken to win the trick if it can. */
export class TrickForecast {
  // The chances that each seat cannot follow suit. They are 0 for a seat that has already played.
  leftIsVoid = 0;
  partnerIsVoid = 0;
  rightIsVoid = 0;
  /** The chance that the domino that holds the trick is beaten by no opponent. */
  survives = 0;
  /** The chance that partner plays later and takes the trick. */
  partnerTakes = 0;
  /** The count that the opponents who play later can be expected to have ready for this trick. */
  theirCount = 0;
  partnersCount = 0;
  private readonly beliefs: Beliefs;

  constructor(beliefs: Beliefs) {
    this.beliefs = beliefs;
  }

  /** Forecasts a trick that `best` holds once the mover has played to it, with `behind` seats still to play. */
  make(position: Position, lead: DominoIndex, best: DominoIndex, behind: number): void {
    const { beliefs } = this;
    const { turn } = position;
    const { rankings } = position.terms;
    const unseen = position.unplayed & ~position.hands[turn]!;
    const suit = rankings.followers[lead]! & unseen;
    const left = leftOf(turn);
    const partner = acrossFrom(turn);
    const right = rightOf(turn);
    this.leftIsVoid = behind > 0 ? beliefs.chanceOfNone(left, suit) : 0;
    this.partnerIsVoid = behind > 1 ? beliefs.chanceOfNone(partner, suit) : 0;
    this.rightIsVoid = behind > 2 ? beliefs.chanceOfNone(right, suit) : 0;

    const takers = beatersOf(rankings, lead, best) & unseen;
    this.survives = this.chanceOpponentsLack(turn, behind, suit, takers);
    this.partnerTakes = 0;
    for (let rest = behind > 1 ? takers : 0; rest; rest = withoutHighest(rest)) {
      const taker = highest(rest);
      const higher = beatersOf(rankings, lead, taker) & unseen;
      const isPartnersBest =
        this.chanceCannotPlay(partner, this.partnerIsVoid, suit, higher) -
        this.chanceCannotPlay(partner, this.partnerIsVoid, suit, higher | only(taker));
      if (isPartnersBest > 0)
        this.partnerTakes += isPartnersBest * this.chanceOpponentsLack(turn, behind, suit, higher);
    }

    this.theirCount = behind > 0 ? this.countReady(left, this.leftIsVoid, suit, unseen) : 0;
    if (behind > 2) this.theirCount += this.countReady(right, this.rightIsVoid, suit, unseen);
    this.partnersCount = behind > 1 ? this.countReady(partner, this.partnerIsVoid, suit, unseen) : 0;
  }

  private chanceOpponentsLack(turn: SeatIndex, behind: number, suit: DominoSet, takers: DominoSet): number {
    const left = behind > 0 ? this.chanceCannotPlay(leftOf(turn), this.leftIsVoid, suit, takers) : 1;
    return behind > 2 ? left * this.chanceCannotPlay(rightOf(turn), this.rightIsVoid, suit, takers) : left;
  }

  /** The chance that a seat can play none of `takers`, either by following suit or by trumping. */
  private chanceCannotPlay(seat: SeatIndex, isVoid: number, suit: DominoSet, takers: DominoSet): number {
    const { beliefs } = this;
    return beliefs.chanceOfNone(seat, takers & suit) - isVoid * (1 - beliefs.chanceOfNone(seat, takers & ~suit));
  }

  private countReady(seat: SeatIndex, isVoid: number, suit: DominoSet, unseen: DominoSet): number {
    return this.beliefs.expectedCount(seat, suit) + isVoid * this.beliefs.expectedCount(seat, unseen & ~suit);
  }
}
