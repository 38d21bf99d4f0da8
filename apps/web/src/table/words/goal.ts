import { type Rules, type Team, teamOf, type View } from '@42/engine';
import { ALL_POINTS, marksFor, pointsToSet, variantAmount } from '@42/engine/internal';
import { counted } from './terms.ts';

/** What a team still has to do in this hand, short enough for its score pad. */
export function goalInWords({ contract, points, outcome }: View, team: Team): string | null {
  if (!contract) return null;
  const bidding = teamOf(contract.bidder) === team;
  if (outcome) return bidding ? { made: 'Bid made', set: 'Bid set' }[outcome] : null;
  if (contract.sittingOut) return bidding ? 'Take none' : 'Give one';
  if (contract.amount >= ALL_POINTS) return bidding ? 'Take all 7' : 'Take one';
  if (bidding) return `${contract.amount - points[team]} to make`;
  return `${pointsToSet(contract.amount) - points[team]} to set`;
}

/** What rides on a bid of 42 or more. Every lesser bid has the usual stake, which goes without saying. */
export function stakeOf(amount: number, rules: Rules): string | null {
  if (amount < ALL_POINTS) return null;
  return rules.scoring === 'marks' ? counted(marksFor(amount), 'mark') : counted(amount, 'point');
}

/** How "Partner names trump and …" ends, for the bidder of a splash or plunge. */
export const whoLeads = ({ plungeLead }: Rules): string => (plungeLead === 'bidder' ? 'you lead' : 'leads');

/** What a bid promises, for the player about to make it. */
export function promiseOf({ amount, special }: { amount: number; special?: string }, rules: Rules): string {
  const stake = stakeOf(amount, rules);
  if (special) return `Partner names trump and ${whoLeads(rules)}. You need every trick, for ${stake}.`;
  if (!stake) return `Your team needs ${amount} of the 42 points. ${pointsToSet(amount)} against you is a set.`;
  const mayGoLow = rules.nello === 'open' && amount >= variantAmount(rules);
  return `Your team needs every trick${mayGoLow ? ', or none in nello' : ''}, for ${stake}.`;
}
