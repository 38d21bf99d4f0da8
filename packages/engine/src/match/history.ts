import { dominoesIn } from '../rules/domino-set.ts';
import type { ByTeam } from '../rules/scoring.ts';
import { bySeat, byTeam, type Seat } from '../rules/seats.ts';
import type { Play } from '../rules/tables.ts';
import { type Deal, type Hand, type HandResult, type Match, type Move, type State, stateOf } from './state.ts';

export interface HandHistory {
  readonly shaker: Seat;
  readonly deal: Deal;
  readonly moves: readonly Move[];
}

export const handsOf = ({ finished, hand }: State): readonly Hand[] => (hand?.turn ? [...finished, hand] : finished);

interface Scores {
  readonly score: ByTeam;
  readonly results: readonly HandResult[];
}

/** The score when a hand was dealt, worked out from a view. `hand` counts from 0. */
export const scoreBefore = ({ score, results }: Scores, hand: number): ByTeam =>
  byTeam((team) => results.slice(hand).reduce((rest, { award }) => rest - award[team], score[team]));

/** The score when one of `handsOf(state)` was dealt. A match that was made from a view has results from before those. */
export const scoreAtDeal = (state: State, hand: number): ByTeam =>
  scoreBefore(state, state.results.length - state.finished.length + hand);

/** What a hand in a match and a view of one have in common. */
type HandSoFar = Pick<Hand, 'bids' | 'contract' | 'tricks' | 'trick'>;

export const playsIn = ({ tricks, trick }: Pick<HandSoFar, 'tricks' | 'trick'>): Play[] => [
  ...tricks.flatMap(({ plays }) => plays),
  ...trick,
];

/** The hand's moves in order: the calls, the declaration and the plays. */
export function movesIn(hand: HandSoFar): Move[] {
  const { bids, contract } = hand;
  const moves: Move[] = bids.map((call) => ({ ...call }));
  if (contract?.declaration) {
    moves.push({ type: 'declare', seat: contract.declarer, declaration: contract.declaration });
  }
  for (const play of playsIn(hand)) moves.push({ type: 'play', ...play });
  return moves;
}

/** Every hand dealt so far, as the actions that replay it. It shows every domino, so keep it from the players. */
export function historyOf(match: Match): HandHistory[] {
  return handsOf(stateOf(match)).map((hand) => ({
    shaker: hand.shaker,
    deal: { type: 'deal', hands: bySeat((_, index) => dominoesIn(hand.dealt[index]!)) },
    moves: movesIn(hand),
  }));
}
