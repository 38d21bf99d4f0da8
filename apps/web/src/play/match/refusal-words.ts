import { type Declaration, type Domino, isTrump, type Suit, suitsOf, type View } from '@42/engine';
import type { PlayRefusal } from '../../table/refusal.ts';
import { isNaturallyIn, listed, SINGULAR_SUIT_WORDS } from '../../table/words/terms.ts';
import { toast } from '../../ui/toast.ts';

const WAITS = {
  pending: { title: 'Please Wait', description: 'Domino play in progress' },
  'trick-held': { title: 'Trick Complete', description: 'Please wait for all players to acknowledge the trick.' },
  'no-trump-yet': { title: 'Please Wait', description: 'Play starts once the bidding is over and trump is named.' },
  'sitting-out': { title: 'Please Wait', description: 'Your partner plays nello alone, so you sit this hand out.' },
  'not-your-turn': { title: 'Please Wait', description: 'It is not your turn yet.' },
};

function whyNotFollowing(domino: Domino, lead: Domino, led: Suit, declaration: Declaration): string {
  if (isTrump(lead, declaration)) return `Trump was led, and ${domino} is not ${SINGULAR_SUIT_WORDS[led]}.`;
  if (!isNaturallyIn(domino, led)) return `${domino} is not ${SINGULAR_SUIT_WORDS[led]}.`;
  return `${domino} is ${isTrump(domino, declaration) ? 'a trump' : 'a double'}, not ${SINGULAR_SUIT_WORDS[led]}.`;
}

function whyMustFollow(domino: Domino, playable: readonly Domino[], { trick, contract }: View): string {
  const choices = playable.map((choice) => `the ${choice}`);
  const lead = trick[0]?.domino;
  const declaration = contract?.declaration;
  const led = lead && declaration && suitsOf(lead, declaration)[0];
  if (!led) return `In sevens you must play the domino nearest seven: ${listed(choices, 'disjunction')}.`;
  const why = whyNotFollowing(domino, lead, led, declaration);
  return `You must follow suit if possible. ${why} You hold ${listed(choices)}.`;
}

export function tellRefusal(refusal: PlayRefusal, view: View): void {
  if (refusal.reason !== 'must-follow') toast({ ...WAITS[refusal.reason], variant: 'notice', duration: 2500 });
  else {
    const description = whyMustFollow(refusal.domino, refusal.playable, view);
    toast({ title: 'Invalid Play', description, variant: 'destructive', duration: 8000 });
  }
}
