import { playsIn } from '../match/history.ts';
import type { View } from '../match/view.ts';
import { ALL_POINTS } from '../rules/bids.ts';
import { type Declaration, DIFFERENCES } from '../rules/declarations.ts';
import { ALL_DOMINOES, COUNT, type DominoIndex, type DominoSet, indexOf, only, setOf } from '../rules/domino-set.ts';
import { HAND_SIZE } from '../rules/dominoes.ts';
import { type Goal, isMade, isSet, targetOf } from '../rules/goals.ts';
import { type Contract, firstLeader } from '../rules/scoring.ts';
import { acrossFrom, leftOf, type SeatIndex, sameSide, seatIndex } from '../rules/seats.ts';
import type { Rules } from '../rules/table-rules.ts';
import { NO_LEAD, overtakes, playable } from '../rules/tables.ts';
import { type Rankings, rankingsFor } from './rankings.ts';

/** A contract, as far as it bears on the play. */
export interface ContractTerms extends Goal {
  readonly declaration: Declaration;
  readonly rankings: Rankings;
  /** The seat that named trump, except that a nello is the bidder's even if partner named it. */
  readonly declarer: SeatIndex;
  /** The declarer, unless a house rule has the bidder of a plunge or splash lead. */
  readonly firstLeader: SeatIndex;
  /** After a plunge or splash, the declarer's partner is known to hold doubles. */
  readonly supported: boolean;
  /** Points still matter once the bid is made or set. */
  readonly forPoints: boolean;
}

export function termsOf(
  declaration: Declaration,
  declarer: SeatIndex,
  amount: number,
  supported = false,
  scoresPoints = false,
): ContractTerms {
  return {
    declaration,
    rankings: rankingsFor(declaration),
    declarer,
    firstLeader: declarer,
    target: targetOf(amount),
    nello: DIFFERENCES[declaration].nello ?? false,
    supported,
    forPoints: scoresPoints && amount < ALL_POINTS,
  };
}

export function termsUnder(rules: Rules, contract: Contract): ContractTerms {
  const { declaration, amount, special, sittingOut } = contract;
  const declarer = seatIndex(sittingOut ? contract.bidder : contract.declarer);
  const supported = special !== null && !sittingOut;
  const terms = termsOf(declaration!, declarer, amount, supported, rules.scoring === 'points');
  return { ...terms, firstLeader: seatIndex(firstLeader(rules, contract)), rankings: rankingsFor(declaration!, rules) };
}

/**
 * The play of one hand, changed in place so that thousands can be played out for one move.
 * All but `hands` is known to the whole table, and a player may read only the hand whose turn it is.
 */
export class Position {
  terms: ContractTerms;
  readonly hands = new Int32Array(4);
  /** By seat: the dominoes that it has shown it does not hold. */
  readonly lacks = new Int32Array(4);
  unplayed: DominoSet = ALL_DOMINOES;
  turn: SeatIndex = 0;
  tricksLeft = HAND_SIZE;
  bidderPoints = 0;
  defenderPoints = 0;
  lead: DominoIndex = NO_LEAD;
  leader: SeatIndex = 0;
  /** The seat that is winning the trick so far. */
  holder: SeatIndex = 0;
  /** The domino that is winning the trick so far. */
  best: DominoIndex = 0;
  /** The count that has been played to this trick. */
  pot = 0;

  constructor(terms: ContractTerms) {
    this.terms = terms;
  }

  start(terms: ContractTerms, hands: ArrayLike<DominoSet>): this {
    this.terms = terms;
    for (let seat = 0; seat < 4; seat++) {
      this.hands[seat] = hands[seat]!;
      this.lacks[seat] = 0;
    }
    this.unplayed = ALL_DOMINOES;
    this.turn = this.leader = terms.firstLeader;
    this.tricksLeft = HAND_SIZE;
    this.bidderPoints = this.defenderPoints = this.pot = 0;
    this.lead = NO_LEAD;
    return this;
  }

  /**
   * Copies another position into this one, and gives each seat the dominoes of `hands` that are still unplayed there.
   */
  resume(from: Position, hands: ArrayLike<DominoSet> = from.hands): this {
    this.terms = from.terms;
    for (let seat = 0; seat < 4; seat++) {
      this.hands[seat] = hands[seat]! & from.unplayed;
      this.lacks[seat] = from.lacks[seat]!;
    }
    this.unplayed = from.unplayed;
    this.turn = from.turn;
    this.tricksLeft = from.tricksLeft;
    this.bidderPoints = from.bidderPoints;
    this.defenderPoints = from.defenderPoints;
    this.lead = from.lead;
    this.leader = from.leader;
    this.holder = from.holder;
    this.best = from.best;
    this.pot = from.pot;
    return this;
  }

  get legal(): DominoSet {
    return playable(this.terms.rankings, this.hands[this.turn]!, this.lead);
  }

  get isMade(): boolean {
    return isMade(this.terms, this.bidderPoints, this.tricksLeft);
  }

  get isSet(): boolean {
    return isSet(this.terms, this.bidderPoints, this.defenderPoints);
  }

  /** Whether nothing that is played from here can change the score. */
  get isSettled(): boolean {
    return this.tricksLeft === 0 || (!this.terms.forPoints && (this.isMade || this.isSet));
  }

  isBidding(seat: SeatIndex): boolean {
    return sameSide(seat, this.terms.declarer);
  }

  /** The next seat to play after this one, passing over a nello bidder's partner. */
  after(seat: SeatIndex): SeatIndex {
    const left = leftOf(seat);
    return this.terms.nello && left === acrossFrom(this.terms.declarer) ? leftOf(left) : left;
  }

  play(domino: DominoIndex): void {
    const { turn, lead } = this;
    const { followers, rings } = this.terms.rankings;
    const played = only(domino);
    this.hands[turn]! &= ~played;
    this.unplayed &= ~played;
    this.pot += COUNT[domino]!;
    for (let ring = 0; ring < rings.length && !(rings[ring]! & played); ring++) this.lacks[turn]! |= rings[ring]!;
    if (lead === NO_LEAD) {
      this.lead = this.best = domino;
      this.holder = turn;
    } else {
      if (!(followers[lead]! & played)) this.lacks[turn]! |= followers[lead]!;
      if (overtakes(this.terms.rankings, lead, this.best, domino, turn === acrossFrom(this.leader))) {
        this.best = domino;
        this.holder = turn;
      }
    }
    this.turn = this.after(turn);
    if (this.turn === this.leader) this.gatherTrick();
  }

  private gatherTrick(): void {
    if (this.isBidding(this.holder)) this.bidderPoints += this.pot + 1;
    else this.defenderPoints += this.pot + 1;
    this.turn = this.leader = this.holder;
    this.lead = NO_LEAD;
    this.pot = 0;
    this.tricksLeft--;
  }
}

/** The position before the first lead of a view's hand. Only the mover's dominoes are in it, even if more are shown. */
export function openingOf(view: View): Position {
  const terms = termsUnder(view.rules, view.contract!);
  const hands = [0, 0, 0, 0];
  hands[seatIndex(view.turn!)] = setOf(view.hands[view.turn!]!);
  return new Position(terms).start(terms, hands);
}

/** The position as the mover knows it. */
export function positionOf(view: View): Position {
  const position = openingOf(view);
  for (const { domino } of playsIn(view)) position.play(indexOf(domino));
  return position;
}
