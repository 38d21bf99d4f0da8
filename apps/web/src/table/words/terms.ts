import { type Declaration, type Domino, type Move, type Suit, suitsOf } from '@42/engine';
import { type Call, capital } from '@42/engine/internal';

export const counted = (count: number, one: string, many = `${one}s`): string => `${count} ${count === 1 ? one : many}`;

export const listed = (items: readonly string[], type: 'conjunction' | 'disjunction' = 'conjunction'): string =>
  new Intl.ListFormat('en-GB', { type }).format(items);

export const SINGULAR_SUIT_WORDS: Record<Suit, string> = {
  blanks: 'a blank',
  ones: 'a one',
  twos: 'a two',
  threes: 'a three',
  fours: 'a four',
  fives: 'a five',
  sixes: 'a six',
  doubles: 'a double',
};

/** Whether the domino belongs to this suit when nothing is trump. */
export const isNaturallyIn = (domino: Domino, suit: Suit): boolean => suitsOf(domino, 'follow_me').includes(suit);

export interface DeclarationWords {
  readonly name: string;
  /** How the doubles run, where declarations of one name differ in that. */
  readonly doubles?: 'high' | 'low' | 'own suit';
  readonly meaning: string;
}

const suit = (name: Suit): DeclarationWords => ({
  name: capital(name),
  meaning: `${capital(name)} beat every other suit.`,
});
const NO_TRUMP = { name: 'No Trump', meaning: 'Follow-me: the highest of the suit led wins.' };
const NELLO = { name: 'Nello', meaning: 'The bidder plays alone, and must lose every trick.' };

export const DECLARATION_WORDS: Record<Declaration, DeclarationWords> = {
  blanks: suit('blanks'),
  ones: suit('ones'),
  twos: suit('twos'),
  threes: suit('threes'),
  fours: suit('fours'),
  fives: suit('fives'),
  sixes: suit('sixes'),
  doubles: suit('doubles'),
  follow_me: { ...NO_TRUMP, doubles: 'high' },
  follow_me_doubles_low: { ...NO_TRUMP, doubles: 'low' },
  follow_me_doubles_suit: { ...NO_TRUMP, doubles: 'own suit' },
  nello: { ...NELLO, doubles: 'own suit' },
  nello_doubles_high: { ...NELLO, doubles: 'high' },
  nello_doubles_low: { ...NELLO, doubles: 'low' },
  sevens: { name: 'Sevens', meaning: 'All play nearest seven. The bidders need every trick.' },
};

export const isSuit = (declaration: Declaration): declaration is Suit => declaration in SINGULAR_SUIT_WORDS;

export function declarationInWords(declaration: Declaration): string {
  const { name, doubles } = DECLARATION_WORDS[declaration];
  return doubles && declaration !== 'follow_me' ? `${name}, doubles ${doubles}` : name;
}

export type Bid = Extract<Move, { type: 'bid' }>;

export const bidInWords = ({ amount, special }: { amount: number; special?: string | null }): string =>
  special ? capital(special) : String(amount);

export const callInWords = (call: Call): string => (call.type === 'pass' ? 'Pass' : bidInWords(call));

/** The move as an instruction: "bid 31", "play the 6-4". */
export function moveInWords(move: Move): string {
  if (move.type === 'pass') return 'pass';
  if (move.type === 'bid') return move.special ?? `bid ${move.amount}`;
  return move.type === 'play'
    ? `play the ${move.domino}`
    : `call ${declarationInWords(move.declaration).toLowerCase()}`;
}
