import { ALL_POINTS, marksFor, type SpecialBid } from './bids.ts';
import { type Declaration, isVariant } from './declarations.ts';
import { type Goal, isMade, isSet, targetOf } from './goals.ts';
import { otherTeam, type Seat, type Team, teamOf } from './seats.ts';
import { type Rules, ruleIn } from './table-rules.ts';

const POINTS_TO_WIN = 250;

export interface Contract {
  readonly bidder: Seat;
  readonly amount: number;
  readonly special: SpecialBid | null;
  /** The marks at stake. */
  readonly marks: number;
  /** Who names trump: the bidder, or the partner of a plunge or splash. */
  readonly declarer: Seat;
  /** Null until it is named. */
  readonly declaration: Declaration | null;
  /** The partner of a nello bidder. */
  readonly sittingOut: Seat | null;
}

/** Whoever named trump leads, unless a house rule has the bidder lead. A nello is always the bidder's to play. */
export const firstLeader = (rules: Rules, { bidder, declarer, sittingOut }: Contract): Seat =>
  sittingOut || ruleIn(rules, 'plungeLead') === 'bidder' ? bidder : declarer;

export type Outcome = 'made' | 'set';

export type ByTeam = Readonly<Record<Team, number>>;

export const NOTHING: ByTeam = Object.freeze({ 'north-south': 0, 'east-west': 0 });

export const withPoints = (points: ByTeam, team: Team, more: number): ByTeam => ({
  'north-south': points['north-south'] + (team === 'north-south' ? more : 0),
  'east-west': points['east-west'] + (team === 'east-west' ? more : 0),
});

export const goalOf = ({ amount, sittingOut }: Contract): Goal => ({ target: targetOf(amount), nello: !!sittingOut });

/** Null while the bid can still go either way. */
export function outcomeOf(contract: Contract, points: ByTeam, tricksLeft: number): Outcome | null {
  const goal = goalOf(contract);
  const bidders = teamOf(contract.bidder);
  if (isMade(goal, points[bidders], tricksLeft)) return 'made';
  return isSet(goal, points[bidders], points[otherTeam(bidders)]) ? 'set' : null;
}

/** Whether a hand with this outcome stops short of its seventh trick. */
export function endsEarly(rules: Rules, contract: Contract, outcome: Outcome): boolean {
  if (isVariant(contract.declaration!)) return true;
  if (rules.scoring === 'points' && contract.amount < ALL_POINTS) return false;
  return rules.handEnds === 'when-decided' || (rules.handEnds === 'when-set' && outcome === 'set');
}

export const defendersOf = ({ bidder }: Contract): Team => otherTeam(teamOf(bidder));

export const handWinner = (contract: Contract, outcome: Outcome): Team =>
  outcome === 'made' ? teamOf(contract.bidder) : defendersOf(contract);

/** What a finished hand adds to each team's score. */
export function awardFor(rules: Rules, contract: Contract, outcome: Outcome, points: ByTeam): ByTeam {
  const winner = handWinner(contract, outcome);
  if (rules.scoring === 'marks') return withPoints(NOTHING, winner, marksFor(contract.amount));
  if (contract.amount >= ALL_POINTS) return withPoints(NOTHING, winner, contract.amount);
  return outcome === 'made' ? points : withPoints(NOTHING, winner, points[winner] + contract.amount);
}

export const scoreToWin = (rules: Rules): number => (rules.scoring === 'marks' ? rules.marksToWin : POINTS_TO_WIN);

/** If both teams reach the winning score in one hand, the match goes to the team that won that hand. */
export function matchWinner(rules: Rules, score: ByTeam, lastHandWinner: Team): Team | null {
  return [lastHandWinner, otherTeam(lastHandWinner)].find((team) => score[team] >= scoreToWin(rules)) ?? null;
}
