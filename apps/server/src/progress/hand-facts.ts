import { type Contract, type Seat, teamOf, type View } from '@42/engine';

/** A finished hand, from one seat. */
export interface HandFacts {
  readonly contract: Contract;
  readonly isBidder: boolean;
  readonly isOnBiddingTeam: boolean;
  readonly wonHand: boolean;
  readonly points: number;
  readonly marks: number;
  readonly endedMatch: boolean;
  readonly wonMatch: boolean;
}

/** Undefined if the hand was thrown in. */
export function factsFor(seat: Seat, { results, rules, winner }: View): HandFacts | undefined {
  const { contract, outcome, points, award } = results.at(-1) ?? {};
  if (!contract || !points || !award) return undefined;
  const team = teamOf(seat);
  const isOnBiddingTeam = teamOf(contract.bidder) === team;
  return {
    contract,
    isBidder: contract.bidder === seat,
    isOnBiddingTeam,
    wonHand: isOnBiddingTeam === (outcome === 'made'),
    points: points[team],
    marks: rules.scoring === 'marks' ? award[team] : 0,
    endedMatch: winner !== null,
    wonMatch: winner === team,
  };
}
