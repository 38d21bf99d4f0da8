import { type Contract, type Team, teamOf, type View } from '@42/engine';
import { ALL_POINTS, defendersOf, pointsToSet } from '@42/engine/internal';
import { nameOf, ownSeat, type Sitters } from '../../table/sitters.ts';
import { bidInWords, counted, declarationInWords, isSuit } from '../../table/words/terms.ts';

export const teamMembers = (team: Team, players: Sitters): string[] =>
  (team === 'north-south' ? [players.north, players.south] : [players.east, players.west]).map(({ name }) => name);

export type Prize = 'hand' | 'game' | 'match';

export function winnersInWords(team: Team, view: View, players: Sitters, prize: Prize): string {
  const seat = ownSeat(view);
  return seat && teamOf(seat) === team
    ? `Your team wins the ${prize}!`
    : `${teamMembers(team, players).join(' and ')} win the ${prize}.`;
}

function bidAndTrump(contract: Contract): string {
  const { declaration, special } = contract;
  const bid = special ? `a ${special}` : bidInWords(contract);
  if (!declaration) return bid;
  return `${bid} ${isSuit(declaration) ? 'on' : 'in'} ${declarationInWords(declaration).toLowerCase()}`;
}

function whyDecided({ points, outcome }: View, contract: Contract): string {
  if (contract.sittingOut) return outcome === 'made' ? 'took no trick' : 'had to take a trick';
  if (contract.amount >= ALL_POINTS) return outcome === 'made' ? 'the team took every trick' : 'the team lost a trick';
  if (outcome === 'made') return `made it with ${counted(points[teamOf(contract.bidder)], 'point')}`;
  return `the defenders took ${counted(points[defendersOf(contract)], 'point')}, where ${pointsToSet(contract.amount)} would do`;
}

/** How the hand went, in one sentence. */
export function handInWords(view: View, contract: Contract, players: Sitters): string {
  const link = view.outcome === 'made' ? 'and' : 'but';
  return `${nameOf(contract.bidder, view, players)} bid ${bidAndTrump(contract)}, ${link} ${whyDecided(view, contract)}.`;
}
