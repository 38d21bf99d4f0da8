import type { SpecialBid } from '../rules/bids.ts';
import type { Declaration } from '../rules/declarations.ts';
import type { DominoSet } from '../rules/domino-set.ts';
import type { Domino } from '../rules/dominoes.ts';
import { quote, RuleError } from '../rules/rule-error.ts';
import { type ByTeam, type Contract, NOTHING, type Outcome, scoreToWin } from '../rules/scoring.ts';
import { byTeam, isSeat, type Seat, type Team } from '../rules/seats.ts';
import { completeRules, type Rules } from '../rules/table-rules.ts';
import type { Play } from '../rules/tables.ts';

/** A call is `assumed` if the parser made it up, to complete an auction whose record gives only the winning bid. */
export type Move =
  | { readonly type: 'pass'; readonly seat: Seat; readonly assumed?: true }
  | {
      readonly type: 'bid';
      readonly seat: Seat;
      readonly amount: number;
      readonly special?: SpecialBid;
      readonly assumed?: true;
    }
  | { readonly type: 'declare'; readonly seat: Seat; readonly declaration: Declaration }
  | { readonly type: 'play'; readonly seat: Seat; readonly domino: Domino };

export type Deal = { readonly type: 'deal'; readonly hands: Readonly<Record<Seat, readonly Domino[]>> };

export type Action = Move | Deal;

export type MoveOf<Type extends Move['type']> = Extract<Move, { type: Type }>;

export type Call = MoveOf<'pass' | 'bid'>;

export type Phase = 'dealing' | 'bidding' | 'declaring' | 'playing' | 'over';

export interface Trick {
  readonly plays: readonly Play[];
  readonly winner: Seat;
  readonly points: number;
}

/**
 * One deal, from the shake to its last trick. Sets of dominoes are listed by seat index. Each move copies the hand and
 * the state field by field, because object spreads make `apply` take three times as long.
 */
export interface Hand {
  readonly shaker: Seat;
  readonly dealt: readonly DominoSet[];
  readonly held: readonly DominoSet[];
  readonly bids: readonly Call[];
  readonly contract: Contract | null;
  readonly trick: readonly Play[];
  readonly tricks: readonly Trick[];
  readonly points: ByTeam;
  readonly outcome: Outcome | null;
  /** Null once the hand is over. */
  readonly turn: Seat | null;
}

export interface HandResult {
  readonly shaker: Seat;
  /** The contract and the outcome are both null if all four passed. */
  readonly contract: Contract | null;
  readonly outcome: Outcome | null;
  readonly points: ByTeam;
  /** What the hand added to each team's score. */
  readonly award: ByTeam;
}

export interface State {
  readonly rules: Rules;
  readonly firstShaker: Seat;
  /** The hand being played, or the last one until the next deal. */
  readonly hand: Hand | null;
  /** Every finished hand, thrown-in ones too. */
  readonly finished: readonly Hand[];
  /** The result of each finished hand, after those of any hands before the one that `matchFrom` began with. */
  readonly results: readonly HandResult[];
  readonly score: ByTeam;
  readonly winner: Team | null;
}

declare const opaque: unique symbol;

/** A match at one moment. It never changes: `apply` returns the next one, and `viewFor` reads it. */
export interface Match {
  readonly [opaque]: true;
}

export const stateOf = (match: Match): State => match as unknown as State;

export const matchOf = (state: State): Match => state as unknown as Match;

function checkedScore(rules: Rules, given: ByTeam): ByTeam {
  return Object.freeze(
    byTeam((team) => {
      const score = given?.[team];
      const most = rules.scoring === 'marks' ? scoreToWin(rules) - 1 : Number.MAX_SAFE_INTEGER;
      if (Number.isInteger(score) && score >= 0 && score <= most) return score;
      throw new RuleError('invalid-rules', `${team} cannot start a match to ${scoreToWin(rules)} with ${quote(score)}`);
    }),
  );
}

/** Starts a match. Give a `score` to continue a match that began elsewhere. */
export function createMatch(rules: Partial<Rules> = {}, firstShaker: Seat = 'north', score: ByTeam = NOTHING): Match {
  if (!isSeat(firstShaker)) throw new RuleError('invalid-rules', `${quote(firstShaker)} is not a seat`);
  const whole = completeRules(rules);
  return matchOf({
    rules: whole,
    firstShaker,
    hand: null,
    finished: [],
    results: [],
    score: checkedScore(whole, score),
    winner: null,
  });
}

export function matchPhaseOf({ hand, winner }: State): Phase {
  if (!hand?.turn) return winner ? 'over' : 'dealing';
  if (!hand.contract) return 'bidding';
  return hand.contract.declaration ? 'playing' : 'declaring';
}
