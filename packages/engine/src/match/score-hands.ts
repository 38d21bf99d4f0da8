import { ALL_POINTS, LOWEST_BID, marksFor, marksOver } from '../rules/bids.ts';
import { RuleError } from '../rules/rule-error.ts';
import { awardFor, handWinner, matchWinner, NOTHING, outcomeOf, scoreToWin, withPoints } from '../rules/scoring.ts';
import { otherTeam, type Seat, type Team, teamOf } from '../rules/seats.ts';
import { completeRules, type Rules } from '../rules/table-rules.ts';
import { contractFor } from './auction.ts';
import type { View } from './view.ts';

/** A hand as a score pad has it. A nello or sevens counts as 42 points if it was made, and as none if it was set. */
export interface ScoredHand {
  readonly bidder: Seat;
  readonly amount: number;
  /** The points that the bidders took. */
  readonly points: number;
}

function checkIsPossible(rules: Rules, { amount, points }: ScoredHand): void {
  const isBid = Number.isInteger(amount) && amount >= LOWEST_BID && (amount < ALL_POINTS || amount % ALL_POINTS === 0);
  if (!isBid) throw new RuleError('invalid-action', `${amount} is not a bid`);
  if (amount > ALL_POINTS && amount !== marksOver(rules, 0, marksFor(amount))) {
    throw new RuleError('invalid-action', `${amount} is not a bid at a table where 168 is the only one over 84`);
  }
  if (Number.isInteger(points) && points >= 0 && points <= ALL_POINTS) return;
  throw new RuleError('invalid-action', `the bidders take from 0 to ${ALL_POINTS} points, not ${points}`);
}

/** The score of a match that was played with real dominoes. */
export function scoreHands(
  given: Partial<Rules>,
  hands: readonly ScoredHand[],
): Pick<View, 'score' | 'scoreToWin' | 'winner'> {
  const rules = completeRules(given);
  let score = NOTHING;
  let winner = null as Team | null;
  for (const hand of hands) {
    if (winner) throw new RuleError('wrong-phase', 'the match is over');
    checkIsPossible(rules, hand);
    const { bidder, amount, points } = hand;
    const bidders = teamOf(bidder);
    const contract = contractFor({ type: 'bid', seat: bidder, amount });
    const taken = withPoints(withPoints(NOTHING, bidders, points), otherTeam(bidders), ALL_POINTS - points);
    const outcome = outcomeOf(contract, taken, 0)!;
    const award = awardFor(rules, contract, outcome, taken);
    score = withPoints(withPoints(score, 'north-south', award['north-south']), 'east-west', award['east-west']);
    winner = matchWinner(rules, score, handWinner(contract, outcome));
  }
  return { score, scoreToWin: scoreToWin(rules), winner };
}
