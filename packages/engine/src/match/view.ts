import { dominoesIn, sizeOf } from '../rules/domino-set.ts';
import type { Domino } from '../rules/dominoes.ts';
import { quote, RuleError } from '../rules/rule-error.ts';
import { awardFor, type ByTeam, type Contract, type Outcome, scoreToWin } from '../rules/scoring.ts';
import { bySeat, isSeat, type Seat, type Team } from '../rules/seats.ts';
import type { Rules } from '../rules/table-rules.ts';
import type { Play } from '../rules/tables.ts';
import { legalMoves } from './apply.ts';
import { nextShaker } from './deal.ts';
import {
  type Call,
  type Hand,
  type Match,
  type Move,
  NOTHING,
  type Phase,
  phaseOf,
  stateOf,
  type Trick,
} from './state.ts';

/** A seat sees its own hand, `public` sees none, and `open` sees all four. */
export type Viewer = Seat | 'public' | 'open';

export interface HandResult {
  readonly shaker: Seat;
  /** Null, like the outcome, if all four passed. */
  readonly contract: Contract | null;
  readonly outcome: Outcome | null;
  readonly points: ByTeam;
  /** What the hand added to each team's score. */
  readonly award: ByTeam;
}

/** All that one viewer may know. What it says of a hand stays until the next deal. */
export interface View {
  readonly viewer: Viewer;
  readonly rules: Rules;
  readonly phase: Phase;
  /** Who shook this hand or, while a deal is due, who shakes next. */
  readonly shaker: Seat;
  readonly turn: Seat | null;
  /** The viewer's own moves. The `open` viewer has those of whoever is to move. */
  readonly legal: readonly Move[];
  /** What each seat still holds, or null where it is hidden. Nothing is hidden once the hand is over. */
  readonly hands: Readonly<Record<Seat, readonly Domino[] | null>>;
  readonly handSizes: Readonly<Record<Seat, number>>;
  readonly bids: readonly Call[];
  readonly contract: Contract | null;
  /** The trick being played. */
  readonly trick: readonly Play[];
  readonly tricks: readonly Trick[];
  readonly points: ByTeam;
  /** Known as soon as the bid is made or set, which may be before the hand is over. */
  readonly outcome: Outcome | null;
  readonly results: readonly HandResult[];
  /** Marks, or points when scoring by points. */
  readonly score: ByTeam;
  readonly scoreToWin: number;
  readonly winner: Team | null;
}

// A view shares nothing that can be changed with the match, so that no caller can damage one.
const copyEach = <Item extends object>(items: readonly Item[] = []): Item[] => items.map((item) => ({ ...item }));

const resultOf = (rules: Rules, { shaker, contract, outcome, points }: Hand): HandResult => ({
  shaker,
  contract: contract && { ...contract },
  outcome,
  points: { ...points },
  award: { ...(contract && outcome ? awardFor(rules, contract, outcome, points) : NOTHING) },
});

export function viewFor(match: Match, viewer: Viewer): View {
  if (viewer !== 'public' && viewer !== 'open' && !isSeat(viewer)) {
    throw new RuleError('invalid-action', `${quote(viewer)} is not a seat, "public" or "open"`);
  }
  const state = stateOf(match);
  const { rules, hand } = state;
  const phase = phaseOf(state);
  const turn = hand?.turn ?? null;
  const sees = (seat: Seat) => turn === null || viewer === seat || viewer === 'open';
  return {
    viewer,
    rules,
    phase,
    shaker: hand && phase !== 'dealing' ? hand.shaker : nextShaker(state),
    turn,
    legal: turn && sees(turn) ? legalMoves(match) : [],
    hands: bySeat((seat, index) => (sees(seat) ? dominoesIn(hand?.held[index] ?? 0) : null)),
    handSizes: bySeat((_, index) => sizeOf(hand?.held[index] ?? 0)),
    bids: copyEach(hand?.bids),
    contract: hand?.contract ? { ...hand.contract } : null,
    trick: copyEach(hand?.trick),
    tricks: hand?.tricks.map(({ plays, winner, points }) => ({ plays: copyEach(plays), winner, points })) ?? [],
    points: { ...(hand?.points ?? NOTHING) },
    outcome: hand?.outcome ?? null,
    results: state.finished.map((finished) => resultOf(rules, finished)),
    score: { ...state.score },
    scoreToWin: scoreToWin(rules),
    winner: state.winner,
  };
}
