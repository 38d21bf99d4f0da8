import { beatersOf, beatersOfLead } from '../../rules/beaters.ts';
import { ALL_POINTS } from '../../rules/bids.ts';
import {
  COUNT,
  DOUBLES,
  type DominoIndex,
  type DominoSet,
  highest,
  oneIfHas,
  only,
  sizeOf,
  without,
  withoutHighest,
} from '../../rules/domino-set.ts';
import { acrossFrom, leftOf, placesFrom, rightOf, sideOf } from '../../rules/seats.ts';
import { NO_LEAD } from '../../rules/tables.ts';
import type { Position } from '../position.ts';
import { fivesIn } from '../rankings.ts';
import { any, Features } from './features.ts';

const MINE = 0;
const PARTNERS = 1;
const THEIRS = 2;

/** Points in fives, rounded up: 0 once none are needed. */
export const inFives = (points: number): number => (points > 0 ? ((points + 4) / 5) | 0 : 0);

/**
 * How likely a seat that may hold `possible` is to trump `suit` with one of `winners`. The scale runs from 0, if the
 * seat cannot hold any of them, to 3, if it is known to be void in the suit.
 */
function trumpRisk(possible: DominoSet, suit: DominoSet, winners: DominoSet): number {
  if (!(possible & winners)) return 0;
  const followers = sizeOf(possible & suit);
  return followers === 0 ? 3 : followers <= 2 ? 2 : 1;
}

/** 0 if a seat may follow the suit, 1 if it cannot, and 2 if it may trump it as well. */
const voidLevel = (possible: DominoSet, suit: DominoSet, trumps: DominoSet): number =>
  possible & suit ? 0 : 1 + any(possible & trumps);

/**
 * What the mover knows, as a network's inputs. Nearly all of it is relative to suit and trump, so that what is learnt
 * under one declaration serves the others. It reads no hand but the mover's.
 */
export class PlayFeatures {
  readonly situation = new Features();
  readonly choice = new Features();
  protected hand = 0;
  private legal = 0;
  protected unseen = 0;
  /** 0 for the declarer, and so on clockwise. */
  protected role = 0;
  protected place = 0;
  // What each other seat may hold, and the same for those who have yet to play to this trick.
  private left = 0;
  private partner = 0;
  private right = 0;
  private leftBehind = 0;
  private partnerBehind = 0;
  private rightBehind = 0;
  /** The opponents' possible leads that one domino in the hand would beat, and no other. */
  protected caughtOnce = 0;
  protected toSet = 0;
  protected toMake = 0;

  describeSituation(position: Position, legal: DominoSet): void {
    const { turn, lacks, lead, terms, tricksLeft } = position;
    const { rankings, declarer } = terms;
    const { trumps, followers, catches } = rankings;
    const hand = position.hands[turn]!;
    const unseen = position.unplayed & ~hand;
    const role = placesFrom(declarer, turn);
    const place = placesFrom(position.leader, turn);
    const side = sideOf(role);
    const left = terms.nello && role === 1 ? 0 : unseen & ~lacks[leftOf(turn)]!;
    const partner = terms.nello && role === 0 ? 0 : unseen & ~lacks[acrossFrom(turn)]!;
    const right = terms.nello && role === 3 ? 0 : unseen & ~lacks[rightOf(turn)]!;
    this.hand = hand;
    this.legal = legal;
    this.unseen = unseen;
    this.role = role;
    this.place = place;
    this.left = left;
    this.partner = partner;
    this.right = right;
    this.leftBehind = place < 3 ? left : 0;
    this.partnerBehind = place < 2 ? partner : 0;
    this.rightBehind = place < 1 ? right : 0;
    this.toSet = ALL_POINTS + 1 - terms.target - position.defenderPoints;
    this.toMake = terms.target - position.bidderPoints;

    let tops = 0;
    let caught = 0;
    let caughtTwice = 0;
    for (let rest = hand; rest; rest = withoutHighest(rest)) {
      const domino = highest(rest);
      if (!(beatersOfLead(rankings, domino) & followers[domino]! & unseen)) tops |= only(domino);
      caughtTwice |= caught & catches[domino]!;
      caught |= catches[domino]!;
    }
    this.caughtOnce = (role === 1 ? right : role === 3 ? left : left | right) & ~caughtTwice;
    const losers = hand & ~tops & ~trumps;
    const myTrumps = sizeOf(hand & trumps);
    const trumpsOut = sizeOf(unseen & trumps);
    const mayTrump = any(left & trumps) + 2 * any(partner & trumps) + 4 * any(right & trumps);
    const suit = lead === NO_LEAD ? 0 : followers[lead]!;
    const led = lead === NO_LEAD ? 0 : suit === trumps ? 1 : 2;
    const kind = trumps === 0 ? 0 : trumps === DOUBLES ? 1 : 2;

    const { situation } = this;
    situation.clear(0);
    situation.add(role, 4, place, 4, led, 3);
    situation.add(role, 4, tricksLeft - 2, 6, kind, 3);
    situation.add(side, 2, Math.max(0, this.toSet), 14, +terms.forPoints, 2);
    situation.add(side, 2, inFives(this.toMake), 8, +terms.supported, 2);
    situation.add(role, 4, myTrumps, 5, trumpsOut, 5);
    situation.add(role, 4, mayTrump, 8, any(tops & trumps), 2);
    situation.add(side, 2, sizeOf(tops & trumps), 3, fivesIn(unseen & trumps), 3, fivesIn(hand & trumps & ~tops), 3);
    situation.add(role, 4, sizeOf(losers), 4, sizeOf(tops & ~trumps), 4);
    situation.add(side, 2, fivesIn(unseen & ~trumps), 7, fivesIn(losers), 4);
    situation.add(led, 3, sizeOf(unseen & suit), 5, fivesIn(unseen & suit), 3);
  }

  describeChoice(position: Position, domino: DominoIndex): void {
    this.choice.clear(this.situation.end);
    this.describeTrick(position, domino);
    this.describeDomino(position, domino);
  }

  /** How the trick stands once the domino is played. */
  private describeTrick(position: Position, domino: DominoIndex): void {
    const { choice, role, place, leftBehind, partnerBehind, rightBehind } = this;
    const { rankings } = position.terms;
    const { followers, trumps } = rankings;
    const side = sideOf(role);
    const lead = place === 0 ? domino : position.lead;
    const suit = followers[lead]!;
    const takes = place === 0 ? 1 : oneIfHas(beatersOf(rankings, lead, position.best), domino);
    const holder = takes ? MINE : position.holder === acrossFrom(position.turn) ? PARTNERS : THEIRS;
    const winners = beatersOf(rankings, lead, takes ? domino : position.best);
    const behind = (leftBehind | rightBehind) & suit;
    const higher = sizeOf(behind & winners);
    const overTrumps = winners & ~suit;
    const risk = Math.max(trumpRisk(leftBehind, suit, overTrumps), trumpRisk(rightBehind, suit, overTrumps));
    const partnerRisk = trumpRisk(partnerBehind, suit, overTrumps);
    const rescue = partnerRisk === 3 ? 3 : partnerBehind & suit & winners ? 2 : any(partnerRisk);
    const danger = holder === THEIRS ? 3 : higher > 0 || risk === 3 ? 2 : any(risk);
    const count = inFives(COUNT[domino]!);
    const worth = position.pot + COUNT[domino]! + 1;
    const myHigher = this.legal & beatersOf(rankings, lead, domino);
    const myLower = without(this.legal & suit & ~myHigher, domino);
    const voids = 3 * voidLevel(this.left, suit, trumps) + voidLevel(this.right, suit, trumps);

    choice.add(side, 2, place, 4, holder, 3, higher, 4);
    choice.add(role, 4, holder, 3, risk, 4, any(higher), 2);
    choice.add(role, 4, danger, 4, rescue, 4);
    choice.add(side, 2, danger, 4, count, 3, inFives(position.pot), 3);
    choice.add(side, 2, danger, 4, inFives(this.toSet - worth), 4, inFives(this.toMake - worth), 3);
    choice.add(side, 2, holder, 3, sizeOf(behind & ~winners), 4, sizeOf(myHigher & suit) + 3 * any(myLower), 6);
    choice.add(role, 4, voids, 9, voidLevel(this.partner, suit, trumps), 3);
  }

  /** What the hand gives up with the domino, in each of its suits. */
  private describeDomino(position: Position, domino: DominoIndex): void {
    const { choice, role, unseen } = this;
    const { rankings } = position.terms;
    const { followers, trumps, lowLead, catches, asLearnt } = rankings;
    const side = sideOf(role);
    const kept = without(this.hand, domino);
    const leads = 1 - any(this.place);
    const isTrump = oneIfHas(trumps, domino);
    const action = leads ? 0 : 2 - oneIfHas(followers[position.lead]!, domino);
    const high = followers[domino]!;
    const overHigh = beatersOfLead(rankings, domino) & high;
    const low = lowLead[domino] === domino ? 0 : followers[lowLead[domino]!]!;
    const overLow = beatersOf(rankings, lowLead[domino]!, domino) & low;
    const higher = sizeOf(overHigh & unseen);
    const trumpsAgainst = sizeOf((this.left | this.right) & trumps);
    const onlyCatches = catches[domino]! & this.caughtOnce;
    const use = 2 * leads + side;

    choice.add(action, 3, isTrump, 2, higher, 4, sizeOf(high & unseen & ~overHigh), 5);
    choice.add(2 * leads + isTrump, 4, role, 4, higher, 3, trumpsAgainst, 3);
    choice.add(use, 4, sizeOf(kept & high), 3, any(kept & overHigh), 2, fivesIn(unseen & high), 4);
    choice.add(leads, 2, low ? 1 + sizeOf(kept & low) : 0, 4, sizeOf(overLow & unseen), 3, sizeOf(low & unseen), 5);
    choice.add(side, 2, fivesIn(unseen & low), 3, fivesIn(kept & low), 3, fivesIn(kept & high), 3);
    choice.add(use, 4, sizeOf(onlyCatches), 5, fivesIn(onlyCatches), 3);
    choice.add(asLearnt[domino]!, 28, leads, 2, isTrump, 2);
  }
}
