import { type Declaration, type Domino, isTrump, type Seat, type Suit, suitsOf, type View } from '@42/engine';
import { listed, ONE_OF } from './terms.ts';

export interface Refusal {
  readonly title: 'Please Wait' | 'Trick Complete' | 'Invalid Play';
  readonly description: string;
}

/** Whether the domino would follow this suit, had the declaration not taken it away. */
export const looksLike = (domino: Domino, suit: Suit): boolean => suitsOf(domino, 'follow_me').includes(suit);

function whyNotFollowing(domino: Domino, lead: Domino, led: Suit, declaration: Declaration): string {
  if (isTrump(lead, declaration)) return `Trump was led, and ${domino} is not ${ONE_OF[led]}.`;
  if (!looksLike(domino, led)) return `${domino} is not ${ONE_OF[led]}.`;
  return `${domino} is ${isTrump(domino, declaration) ? 'a trump' : 'a double'}, not ${ONE_OF[led]}.`;
}

function lesson(domino: Domino, view: View, declaration: Declaration, playable: Domino[]): string {
  const choices = playable.map((choice) => `the ${choice}`);
  const lead = view.trick[0]?.domino;
  const led = lead && suitsOf(lead, declaration)[0];
  if (!led) return `In sevens you must play the domino nearest seven: ${listed(choices, 'disjunction')}.`;
  const why = whyNotFollowing(domino, lead, led, declaration);
  return `You must follow suit if possible. ${why} You hold ${listed(choices)}.`;
}

interface Moment {
  readonly view: View;
  readonly seat: Seat;
  readonly holdTrick: boolean;
  readonly pending: boolean;
}

/** Why a domino of the hand cannot be played now, or null if it can. */
export function refusalOf(domino: Domino, { view, seat, holdTrick, pending }: Moment): Refusal | null {
  const wait = (description: string): Refusal => ({ title: 'Please Wait', description });
  if (pending) return wait('Domino play in progress');
  if (holdTrick)
    return { title: 'Trick Complete', description: 'Please wait for all players to acknowledge the trick.' };
  const declaration = view.contract?.declaration;
  if (!declaration) return wait('Play starts once the bidding is over and trump is named.');
  if (view.contract.sittingOut === seat) return wait('Your partner plays nello alone, so you sit this hand out.');
  const playable = view.legal.flatMap((move) => (move.type === 'play' && move.seat === seat ? [move.domino] : []));
  if (playable.length === 0) return wait('It is not your turn yet.');
  if (playable.includes(domino)) return null;
  return { title: 'Invalid Play', description: lesson(domino, view, declaration, playable) };
}
