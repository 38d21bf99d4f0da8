import { type Seat, teamOf } from '@42/engine';
import type { Review } from '@42/engine/ai';
import { percent } from '@42/engine/internal';

/** A smaller change is not worth a word, and may be sampling noise. */
const NOTABLE_CHANGE = 0.15;
/** A slip that changed the chance by less than this went unpunished. */
const SMALLEST_HARM = 0.05;

export type Cause = 'slip' | 'slip-and-bad-luck' | 'harmless-slip' | 'good-choice' | 'good-luck' | 'bad-luck';

/** What a play did to the bidders' chance in the real deal, and why. Good and bad are for whoever played it. */
export interface Swing {
  /** How many moves have been made, counting this one. */
  readonly step: number;
  readonly from: number;
  readonly to: number;
  readonly cause: Cause;
}

/** `gain` is the mover's whole gain, and `chosen` is the part of it that they could foresee. */
function causeOf(gain: number, chosen: number): Cause | undefined {
  if (chosen < 0) {
    if (gain > -SMALLEST_HARM) return 'harmless-slip';
    return gain - chosen < -NOTABLE_CHANGE ? 'slip-and-bad-luck' : 'slip';
  }
  if (Math.abs(gain) < NOTABLE_CHANGE) return undefined;
  if (gain < 0) return 'bad-luck';
  return chosen >= gain / 2 ? 'good-choice' : 'good-luck';
}

export function swingsIn({ moves }: Review, bidder: Seat): Swing[] {
  return moves.flatMap(({ move, chance: to, choice }, place) => {
    const from = moves[place - 1]?.chance ?? null;
    if (from === null || to === null) return [];
    const side = teamOf(move.seat) === teamOf(bidder) ? 1 : -1;
    const cause = causeOf(side * (to - from), side * choice);
    return cause ? { step: place + 1, from, to, cause } : [];
  });
}

export const isLuck = ({ cause }: Swing): boolean => cause === 'good-luck' || cause === 'bad-luck';

/** A heading of a word or two, and the sentences that follow it. */
export function swingInWords({ from, to, cause }: Swing, name: string): [heading: string, words: string] {
  const change = `The bidders' chance ${to > from ? 'rose' : 'fell'} from ${percent(from)} to ${percent(to)}.`;
  switch (cause) {
    case 'slip':
      return ['Choice.', change];
    case 'slip-and-bad-luck':
      return ['Choice, and bad luck too.', `${change} That is more than ${name} had reason to fear.`];
    case 'harmless-slip':
      return ['No harm done.', 'As the hidden dominoes really lay, it cost nothing.'];
    case 'good-choice':
      return ['Good choice.', `${change} ${name} found a play that is easy to miss.`];
    case 'good-luck':
      return ['Good luck.', `${change} ${name} could not know how well the hidden dominoes lay for it.`];
    case 'bad-luck':
      return [
        'Bad luck.',
        `${change} The play was sound on what ${name} could see, but the hidden dominoes lay badly.`,
      ];
  }
}
