import type { View } from '../../../match/view.ts';
import { ALL_POINTS } from '../../../rules/bids.ts';
import { type Declaration, DIFFERENCES } from '../../../rules/declarations.ts';
import { countIn, type DominoIndex, FIVES, has, highest, setOf, sizeOf, TENS } from '../../../rules/domino-set.ts';
import type { Fact } from './facts.ts';
import { contrastInWords, numberInWords } from './frequency.ts';
import { holdingIn, holdingInWords, nearSeven } from './hand-words.ts';
import { countInWords, declarationName, dominoName, type Sentences } from './names.ts';
import { type BySide, bySide } from './playouts.ts';
import type { TrumpKind } from './trump-events.ts';

/**
 * What the hand holds under the better declaration and lacks under the worse, if anything. `atIssue` is the domino that
 * the play-outs turn on.
 */
export function edgeInWords(view: View, declarations: BySide<Declaration>, atIssue?: DominoIndex): string | undefined {
  const { better, worse } = bySide((side) => declarationName(declarations[side]));
  const kinds = bySide((side) => DIFFERENCES[declarations[side]]);
  if (kinds.better.nearestSeven || (kinds.better.nello && !kinds.worse.nello))
    return holdingInWords(view, declarations.better);
  if (kinds.worse.nearestSeven) return `Sevens needs every trick, and ${nearSeven(view)}.`;
  if (kinds.better.nello || kinds.worse.nello) return undefined;
  const { better: ours, worse: other } = bySide((side) => holdingIn(view, declarations[side]));
  if (ours.hasTrumps && other.hasTrumps) {
    if (sizeOf(ours.trumps) > sizeOf(other.trumps))
      return `You hold ${countInWords(sizeOf(ours.trumps), 'trump')} in ${better}, and ${other.trumps ? `only ${numberInWords(sizeOf(other.trumps))}` : 'none'} in ${worse}.`;
    if (ours.top > other.top) {
      const top = ours.top === 1 ? 'top trump' : `top ${countInWords(ours.top, 'trump')}`;
      return `You hold the ${top} in ${better}, but not in ${worse}.`;
    }
  }
  const onlyOurs = ours.trumps & ~other.trumps;
  const isTrumpOnlyWithBetter = (domino: DominoIndex) =>
    `Your ${dominoName(domino)} is a trump with ${better}${other.hasTrumps ? `, but not with ${worse}` : ''}.`;
  if (atIssue !== undefined && has(onlyOurs, atIssue)) return isTrumpOnlyWithBetter(atIssue);
  if (ours.offs < other.offs)
    return `You have ${countInWords(other.offs, 'off')} with ${worse}, and ${ours.offs ? `only ${numberInWords(ours.offs)}` : 'none'} with ${better}.`;
  const guardsCount = view.contract!.amount < ALL_POINTS && countIn(ours.trumps) > countIn(other.trumps);
  return guardsCount ? isTrumpOnlyWithBetter(highest(onlyOurs & TENS || onlyOurs & FIVES)) : undefined;
}

export function trumpFactInWords(view: View, declarations: BySide<Declaration>, fact: Fact<TrumpKind>): Sentences {
  const { kind, domino, mostly } = fact;
  const { better, worse } = bySide((side) => declarationName(declarations[side]));
  const named = domino === undefined ? '' : dominoName(domino);
  const { howOften, happensSeldom } = contrastInWords(fact);
  const isOwn = domino !== undefined && has(setOf(view.hands[view.turn!]!), domino);
  const usually = mostly === undefined ? '' : `, mostly the ${dominoName(mostly)}`;
  const clauses: Record<TrumpKind, string> = {
    'loses-first-trick': `you ${howOften('lose the first trick')}`,
    'loses-to-trump': `you ${howOften('lose a trick to a trump')}${usually}`,
    trumped: `your ${named} ${howOften('gets trumped')}`,
    'lead-loses': `you ${howOften(`lead the ${named} and lose the trick`)}`,
    'loses-count': `the opponents ${howOften(`end up with ${isOwn ? 'your' : 'the'} ${named}`)}`,
    'caught-with': `your ${named} ${howOften('gets you caught')}`,
  };
  const kinds = bySide((side) => DIFFERENCES[declarations[side]]);
  const first = `With ${worse}, ${clauses[kind]}.`;
  if (kinds.better.nearestSeven) return [first, 'With sevens, only the totals matter.'];
  if (kinds.better.nello === kinds.worse.nello) return [first, `With ${better}, ${happensSeldom}.`];
  return [
    first,
    kinds.better.nello ? 'In nello you want to lose tricks.' : `With ${better}, taking a trick does no harm.`,
  ];
}
