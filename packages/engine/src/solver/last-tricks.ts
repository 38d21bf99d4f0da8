// The last two tricks have at most sixteen lines of play, so trying them in any order is quicker than ordering them or
// looking them up. Most of a search's positions are here.
import { ALL_POINTS } from '../rules/bids.ts';
import { COUNT, type DominoSet, highest } from '../rules/domino-set.ts';
import { powerRow } from '../rules/tables.ts';
import { repliesTo, type SearchTables } from './search-tables.ts';

/** Whether the leader's side takes the trick, when each seat has one domino left. */
export function takesLastTrick(
  { overLead, beaters }: SearchTables,
  own: DominoSet,
  partner: DominoSet,
  opponents: DominoSet,
): boolean {
  const lead = highest(own);
  const takers = overLead[lead]!;
  if ((takers & opponents) === 0) return true;
  return (takers & partner) !== 0 && (beaters[powerRow(lead) + highest(partner)]! & opponents) === 0;
}

/**
 * A bound on the points that the leader's side takes of `pot`, as a `Probe` gives, when each seat has two dominoes left.
 * There is a loop for each seat in turn: the leader's side keeps the most points, and the other side the least.
 */
export function searchLastTwoTricks(
  tables: SearchTables,
  own: DominoSet,
  left: DominoSet,
  partner: DominoSet,
  right: DominoSet,
  need: number,
  pot: number,
): number {
  const { beaters, followers } = tables;
  let afterLead = 0;
  for (let leads = own; leads && afterLead < need; ) {
    const lead = highest(leads);
    leads ^= 1 << lead;
    const ownLast = own ^ (1 << lead);
    const suit = followers[lead]!;
    const row = powerRow(lead);
    const overLead = beaters[row + lead]!;
    const partnersReplies = repliesTo(suit, partner);
    const rightsReplies = repliesTo(suit, right);

    let afterSecond = ALL_POINTS;
    for (let seconds = repliesTo(suit, left); seconds && afterSecond >= need; ) {
      const second = highest(seconds);
      seconds ^= 1 << second;
      const leftLast = left ^ (1 << second);
      const overSecond = overLead & beaters[row + second]!;

      let afterThird = 0;
      for (let thirds = partnersReplies; thirds && afterThird < need; ) {
        const third = highest(thirds);
        thirds ^= 1 << third;
        const partnerLast = partner ^ (1 << third);
        const overThird = overSecond & beaters[row + third]!;
        const stake = 1 + COUNT[lead]! + COUNT[second]! + COUNT[third]!;

        let afterFourth = ALL_POINTS;
        for (let fourths = rightsReplies; fourths && afterFourth >= need; ) {
          const fourth = highest(fourths);
          fourths ^= 1 << fourth;
          const rightLast = right ^ (1 << fourth);
          const worth = stake + COUNT[fourth]!;
          let points: number;
          if (overThird & (1 << fourth)) {
            points = takesLastTrick(tables, rightLast, leftLast, ownLast | partnerLast) ? 0 : pot - worth;
          } else if (overSecond & (1 << third)) {
            points = takesLastTrick(tables, partnerLast, ownLast, leftLast | rightLast) ? pot : worth;
          } else if (overLead & (1 << second)) {
            points = takesLastTrick(tables, leftLast, rightLast, ownLast | partnerLast) ? 0 : pot - worth;
          } else {
            points = takesLastTrick(tables, ownLast, partnerLast, leftLast | rightLast) ? pot : worth;
          }
          afterFourth = Math.min(afterFourth, points);
        }
        afterThird = Math.max(afterThird, afterFourth);
      }
      afterSecond = Math.min(afterSecond, afterThird);
    }
    afterLead = Math.max(afterLead, afterSecond);
  }
  return afterLead;
}
