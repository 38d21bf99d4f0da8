import { suitsOf } from '../rules/declarations.ts';
import {
  ALL_DOMINOES,
  DOUBLES,
  type DominoSet,
  dominoesIn,
  has,
  indexOf,
  isDomino,
  only,
  sizeOf,
} from '../rules/domino-set.ts';
import type { Domino } from '../rules/dominoes.ts';
import { listOf, quote, RuleError } from '../rules/rule-error.ts';
import { bySeat, type Seat } from '../rules/seats.ts';
import { apply } from './apply.ts';
import { movesIn, scoreBefore } from './history.ts';
import { knowledgeOf, type RevealingPlay, type SeatKnowledge } from './knowledge.ts';
import { createMatch, type HandResult, type Match, matchOf, stateOf } from './state.ts';
import type { View } from './view.ts';

const misfit = (reason: string) => new RuleError('invalid-deal', reason);

const inWords = (set: DominoSet) => listOf(dominoesIn(set), 'and');

function lapseInWords({ contract, tricks, trick }: View, { domino, trickNumber }: RevealingPlay): string {
  const [lead] = tricks[trickNumber - 1]?.plays ?? trick;
  const [led] = suitsOf(lead!.domino, contract!.declaration!);
  return led
    ? `did not follow ${led} in trick ${trickNumber}`
    : `played ${domino}, which is further from seven, in trick ${trickNumber}`;
}

/** Why a seat cannot have been dealt this domino, if there is a reason. */
function objectionTo(domino: Domino, own: SeatKnowledge, seats: readonly SeatKnowledge[], view: View) {
  const index = indexOf(domino);
  if (has(own.played | (own.shown ?? 0), index)) return undefined;
  for (const { seat, played, shown } of seats) {
    if (has(played, index)) return `${seat} has played it`;
    if (has(shown ?? 0, index)) return `it is in ${seat}'s hand`;
  }
  if (own.shown !== null) return `the view shows ${own.seat}'s hand without it`;
  const lapse = own.revealingPlays.find(({ lacks }) => has(lacks, index));
  return lapse && `${own.seat} ${lapseInWords(view, lapse)}`;
}

function checkSize({ seat, size, played }: SeatKnowledge, dealt: DominoSet): void {
  const held = dealt & ~played;
  if (sizeOf(held) > size) throw misfit(`${seat} holds ${size} dominoes, not the ${sizeOf(held)} of ${inWords(held)}`);
}

function checkDoubles({ seat, leastDoubles }: SeatKnowledge, dealt: DominoSet): void {
  const doubles = dealt & DOUBLES;
  if (sizeOf(doubles) >= leastDoubles) return;
  const given = doubles ? `only ${inWords(doubles)}` : 'none';
  throw misfit(`${seat}'s bid shows ${leastDoubles} doubles, and these hands give ${seat} ${given}`);
}

/** The seven dominoes that each seat was dealt, by seat index, once the hands are known to fit the view. */
function dealtHands(view: View, hands: View['hands']): DominoSet[] {
  const seats = knowledgeOf(view);
  let given = 0;
  const dealt = seats.map((own) => {
    const hand = hands?.[own.seat];
    if (!Array.isArray(hand)) throw misfit(`${own.seat}'s hand must be a list of dominoes, not ${quote(hand)}`);
    let set = own.played;
    for (const domino of hand) {
      if (!isDomino(domino)) throw misfit(`${quote(domino)} is not a domino`);
      const objection = objectionTo(domino, own, seats, view);
      if (objection) throw misfit(`${own.seat} cannot hold ${domino}: ${objection}`);
      if (has(given, indexOf(domino))) throw misfit(`${domino} is dealt twice`);
      given |= only(indexOf(domino));
      set |= only(indexOf(domino));
    }
    return set;
  });
  if (!isDealt(view)) return dealt;
  const missing = dealt.reduce((rest, set) => rest & ~set, ALL_DOMINOES);
  if (missing) throw misfit(`nobody holds ${inWords(missing)}`);
  for (const [index, own] of seats.entries()) checkSize(own, dealt[index]!);
  for (const [index, own] of seats.entries()) checkDoubles(own, dealt[index]!);
  return dealt;
}

/** False only before a match's first deal, since a view keeps the last hand until the next is dealt. */
const isDealt = ({ turn, bids }: View): boolean => turn !== null || bids.length > 0;

const frozenCopy = ({ shaker, contract, outcome, points, award }: HandResult): HandResult =>
  Object.freeze({
    shaker,
    contract: contract && Object.freeze({ ...contract }),
    outcome,
    points: Object.freeze({ ...points }),
    award: Object.freeze({ ...award }),
  });

/** The match just before the view's hand was dealt. */
function matchBefore(view: View): Match {
  const isOver = view.turn === null && isDealt(view);
  const earlier = isOver ? view.results.slice(0, -1) : view.results;
  const shaker: Seat = isOver ? view.results.at(-1)!.shaker : view.shaker;
  const start = createMatch(view.rules, shaker, scoreBefore(view, earlier.length));
  return matchOf({ ...stateOf(start), results: earlier.map(frozenCopy) });
}

/**
 * The match that a view is of, if the seats hold these hands. A hand may also list what its seat has played. A view
 * does not keep the dominoes of earlier hands, so the match has their results, but its history and its record begin
 * with this hand. Throws a `RuleError` that names the domino if the hands do not fit the view.
 */
export function matchFrom(view: View, hands: View['hands']): Match {
  const dealt = dealtHands(view, hands);
  const before = matchBefore(view);
  if (!isDealt(view)) return before;
  const deal = { type: 'deal', hands: bySeat((_, index) => dominoesIn(dealt[index]!)) } as const;
  return [deal, ...movesIn(view)].reduce(apply, before);
}
