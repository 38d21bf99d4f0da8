import {
  apply,
  createMatch,
  type Declaration,
  legalMoves,
  type Move,
  PRESETS,
  randomDeal,
  SEATS,
  type Seat,
  type View,
  viewFor,
} from '@42/engine';
import { verdictOn } from '../../table/words/trick-verdict.ts';

export interface TrickTest {
  /** The table with the whole trick on it, and no sign of who takes it. */
  readonly view: View;
  readonly declaration: Declaration;
  readonly winner: Seat;
  readonly reason: string;
}

const EVERY_VARIANT = { ...PRESETS.family, followMeDoubles: ['low', 'suit'] } as const;

/** The first trick of a random deal, played by the rules under a random declaration. */
export function randomTest(withVariants: boolean, random: () => number): TrickTest {
  const anyOf = <Item>(items: readonly Item[]) => items[Math.floor(random() * items.length)] as Item;
  let match = apply(createMatch(withVariants ? EVERY_VARIANT : {}, anyOf(SEATS)), randomDeal(random));
  const amount = withVariants ? 42 : 30;
  const isOpening = (move: Move) => move.type === 'bid' && move.amount === amount;
  for (const _ of SEATS) match = apply(match, legalMoves(match).find(isOpening) ?? (legalMoves(match)[0] as Move));
  for (;;) {
    const before = viewFor(match, 'public');
    match = apply(match, anyOf(legalMoves(match)));
    const { tricks, handSizes } = viewFor(match, 'public');
    const [trick] = tricks;
    const declaration = before.contract?.declaration;
    if (!trick || !declaration) continue;
    const view = { ...before, trick: trick.plays, turn: null, handSizes };
    return { view, declaration, winner: trick.winner, reason: verdictOn(trick.plays, declaration, view.rules) };
  }
}
