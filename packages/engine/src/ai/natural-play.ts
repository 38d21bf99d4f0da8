import { beatersOf, beatersOfLead } from '../rules/beaters.ts';
import { COUNT, type DominoIndex, type DominoSet, has, indexesIn, only, sizeOf } from '../rules/domino-set.ts';
import { acrossFrom, leftOf, placesFrom, rightOf, sameSide } from '../rules/seats.ts';
import { NO_LEAD, powerRow } from '../rules/tables.ts';
import type { Position } from './position.ts';
import { fivesIn } from './rankings.ts';

// Each rule of thumb puts a domino in a band. The bands lie so far apart that details only order dominoes within one.
const BEST = 400;
const GOOD = 300;
const FAIR = 200;
const SPARE = 100;

const unseenBy = ({ unplayed, hands, turn }: Position): DominoSet => unplayed & ~hands[turn]!;

/** The unseen dominoes that the mover's opponents may hold: both of them, or those still to play to this trick. */
export function withOpponents(position: Position, stillToPlay: boolean): DominoSet {
  const { turn, leader, lacks } = position;
  let possible = 0;
  for (let seat = position.after(turn); seat !== (stillToPlay ? leader : turn); seat = position.after(seat)) {
    if (!sameSide(seat, turn)) possible |= ~lacks[seat]!;
  }
  return possible & unseenBy(position);
}

/** How much a domino is worth keeping for later tricks, from 0 to about 30. */
function worthKeeping(position: Position, domino: DominoIndex): number {
  const { rankings } = position.terms;
  const higher = sizeOf(beatersOfLead(rankings, domino) & rankings.followers[domino]! & unseenBy(position));
  return (has(rankings.trumps, domino) ? 16 : 0) + (higher === 0 ? 12 : 6 - higher) + domino / 32;
}

function asLead(position: Position, domino: DominoIndex): number {
  const { rankings, declarer } = position.terms;
  const against = withOpponents(position, false);
  const suit = rankings.followers[domino]!;
  const isTop = !(beatersOfLead(rankings, domino) & suit & against);
  const countAtRisk = 5 * fivesIn(suit & against) + 2 * COUNT[domino]!;
  if (!has(rankings.trumps, domino)) {
    if (isTop) return GOOD + domino / 32 + (against & rankings.trumps ? -COUNT[domino]! : COUNT[domino]!);
    return SPARE - countAtRisk + domino / 32;
  }
  const power = rankings.power[powerRow(domino) + domino]!;
  if (!(against & suit)) return FAIR + power;
  if (isTop) return (position.isBidding(position.turn) ? BEST : FAIR) + power;
  const canDriveOut = position.turn === declarer && sizeOf(position.hands[declarer]! & suit) > 1 && !COUNT[domino];
  return canDriveOut ? FAIR - power : -countAtRisk - power;
}

function asFollower(position: Position, domino: DominoIndex): number {
  const { lead, best, holder, turn, pot } = position;
  const { rankings } = position.terms;
  const { followers, trumps } = rankings;
  const behind = withOpponents(position, true);
  // An opponent is expected to follow suit, for as long as one can.
  const threats = behind & followers[lead]! ? behind & followers[lead]! : behind;
  const holdsUp = (winner: DominoIndex) => !(beatersOf(rankings, lead, winner) & threats);
  const takes = has(beatersOf(rankings, lead, best), domino);
  const count = COUNT[domino]!;
  const keep = worthKeeping(position, domino);
  if (holder === acrossFrom(turn) && holdsUp(best)) {
    return has(trumps & ~followers[lead]!, domino) ? -keep : GOOD + 4 * count - keep;
  }
  if (takes && holdsUp(domino)) return GOOD + 4 * count - keep;
  if (takes && holder !== acrossFrom(turn) && (count === 0 || pot > count)) return FAIR - keep;
  return SPARE - 8 * count - keep;
}

/** The nello bidder ducks with the highest domino that will, and the defenders try to stay under the bidder. */
function inNello(position: Position, domino: DominoIndex): number {
  const { lead, best, holder, turn, terms } = position;
  const { rankings } = terms;
  const height = sizeOf(rankings.catches[domino]! & unseenBy(position)) + domino / 32;
  if (lead === NO_LEAD) {
    const suit = rankings.followers[domino]! & withOpponents(position, false);
    const higher = suit & beatersOfLead(rankings, domino);
    return (higher ? GOOD : SPARE) - 10 * sizeOf(suit & ~higher) + sizeOf(higher);
  }
  const takes = has(beatersOf(rankings, lead, best), domino);
  const bidderIsClear = turn !== terms.declarer && holder !== terms.declarer && !withOpponents(position, true);
  if (bidderIsClear || !takes) return GOOD + height;
  return SPARE - rankings.power[powerRow(lead) + domino]!;
}

/** How natural a play is, by the rules of thumb that every player is taught. Higher is more natural. */
export function naturalness(position: Position, domino: DominoIndex): number {
  if (position.terms.nello) return inNello(position, domino);
  return position.lead === NO_LEAD ? asLead(position, domino) : asFollower(position, domino);
}

export const mostNatural = (position: Position, among: DominoSet): DominoIndex =>
  indexesIn(among).reduce((best, next) => (naturalness(position, next) > naturalness(position, best) ? next : best));

/** Whether an opponent who is out of this lead's suit is known to hold a trump. */
function willBeTrumped(position: Position, lead: DominoIndex): boolean {
  const { turn, lacks, terms } = position;
  const { followers, trumps } = terms.rankings;
  const unseen = unseenBy(position);
  let withTrumpers = unseen & trumps & lacks[acrossFrom(turn)]!;
  for (const opponent of [leftOf(turn), rightOf(turn)]) {
    const mayFollow = unseen & followers[lead]! & ~lacks[opponent]!;
    if (mayFollow) withTrumpers &= lacks[opponent]!;
  }
  return withTrumpers !== 0;
}

/**
 * Whether a play would look like a blunder to partner: count led into a known trump, count thrown on a lost trick, or a
 * trump on a trick that partner has won.
 */
export function looksWrong(position: Position, domino: DominoIndex): boolean {
  const { lead, best, holder, turn, leader, lacks, terms } = position;
  if (terms.nello) return false;
  if (lead === NO_LEAD) return COUNT[domino]! > 0 && willBeTrumped(position, domino);
  const { rankings } = terms;
  const { followers, trumps } = rankings;
  const takers = beatersOf(rankings, lead, best);
  if (holder === acrossFrom(turn))
    return has(trumps & ~followers[lead]!, domino) && !(takers & withOpponents(position, true));
  const partnerMayTake = placesFrom(leader, turn) === 1 && takers & unseenBy(position) & ~lacks[acrossFrom(turn)]!;
  return COUNT[domino]! > 0 && !has(takers, domino) && !partnerMayTake;
}

/** The legal dominoes that do not look wrong, or all of them if every one does. */
export function sensiblePlays(position: Position): DominoSet {
  const { legal } = position;
  let sensible = 0;
  for (const domino of indexesIn(legal)) if (!looksWrong(position, domino)) sensible |= only(domino);
  return sensible || legal;
}
