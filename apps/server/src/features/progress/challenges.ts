import { DAY } from '../../platform/durations.ts';
import type { HandFacts } from './hand-facts.ts';

export interface Challenge {
  readonly title: string;
  readonly goal: number;
  /** What one hand adds. */
  step(hand: HandFacts): number | boolean;
}

const madeOwnBid = (hand: HandFacts) => hand.isBidder && hand.wonHand;

/** Progress is stored by week and not by challenge, so changing this list may swap a challenge that is half done. */
const ROTATION: readonly Challenge[] = [
  { title: 'Set the bidders three times', goal: 3, step: (hand) => !hand.isOnBiddingTeam && hand.wonHand },
  { title: 'Make five bids of your own', goal: 5, step: madeOwnBid },
  { title: 'Win three matches', goal: 3, step: (hand) => hand.wonMatch },
  { title: 'Make two bids of 32 or more', goal: 2, step: (hand) => madeOwnBid(hand) && hand.contract.amount >= 32 },
  {
    title: 'Help your partner make four bids',
    goal: 4,
    step: (hand) => hand.isOnBiddingTeam && !hand.isBidder && hand.wonHand,
  },
  { title: 'Take 420 points with your partner', goal: 420, step: (hand) => hand.points },
  { title: 'Take 35 points or more in three hands', goal: 3, step: (hand) => hand.points >= 35 },
];

const FIRST_MONDAY = Date.UTC(1970, 0, 5);

/** ISO weeks, in UTC, numbered straight through the years. */
export const weekOf = (at: number): number => Math.floor((at - FIRST_MONDAY) / (7 * DAY));

export const endOfWeek = (week: number): number => FIRST_MONDAY + (week + 1) * 7 * DAY;

export const challengeOf = (week: number): Challenge => ROTATION[week % ROTATION.length] as Challenge;
