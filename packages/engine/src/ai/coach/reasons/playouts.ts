// Plays two moves out in the same imagined deals (common random numbers), and keeps every trick for a reason to count.
import { seededRandom } from '../../../match/deal.ts';
import { withDeclaration } from '../../../match/declaring.ts';
import type { MoveOf } from '../../../match/state.ts';
import type { View } from '../../../match/view.ts';
import { type DominoIndex, type DominoSet, indexOf, isSingle, only, setOf } from '../../../rules/domino-set.ts';
import { type SeatIndex, sameSide, seatIndex } from '../../../rules/seats.ts';
import { networks } from '../../learnt/networks.ts';
import type { SampledPair } from '../../learnt/policy.ts';
import { mostNatural } from '../../natural-play.ts';
import { Position, positionOf, termsUnder } from '../../position.ts';
import { endingsOf } from '../../search/endings.ts';
import { ImaginedDeals } from '../../search/imagined-deals.ts';
import { imaginedOpponents } from '../../search/imagined-opponents.ts';
import { dealsAt, randomFor } from '../../search/played-chances.ts';
import { utilityIn } from '../../search/utility.ts';

/** Which of the two moves that are compared. */
export type Alternative = 'better' | 'worse';

export type BySide<Value> = Readonly<Record<Alternative, Value>>;

export const bySide = <Value>(of: (side: Alternative) => Value): BySide<Value> => ({
  better: of('better'),
  worse: of('worse'),
});

export const swapped = <Value>({ better, worse }: BySide<Value>): BySide<Value> => ({ better: worse, worse: better });

export interface PlayedTrick {
  readonly leader: SeatIndex;
  readonly lead: DominoIndex;
  readonly winner: SeatIndex;
  /** The domino that took the trick. */
  readonly best: DominoIndex;
  readonly dominoes: DominoSet;
  /** By seat: what it played from the move onwards. */
  readonly plays: readonly (DominoIndex | undefined)[];
  /** Whether the mover's side took it. */
  readonly isOurs: boolean;
  /** Whether the mover had no choice of domino. */
  readonly isForced: boolean;
}

/** One way for the hand to go, from the trick of the move to the last. */
export interface Playout {
  readonly tricks: readonly PlayedTrick[];
  /** The tricks up to the one that settled the score. */
  readonly decisive: readonly PlayedTrick[];
  readonly isMade: boolean;
  /** The utility of the ending to the mover's side. */
  readonly worth: number;
  /** The points that the mover's side has at the end. */
  readonly points: number;
}

/** One imagined deal, played out after each move. The weights of all the deals add up to 1. */
export interface Trial extends BySide<Playout> {
  readonly weight: number;
}

export type PlayedMove = MoveOf<'play'> | MoveOf<'declare'>;

export interface Sampling {
  /** Scales the number of deals. */
  readonly effort?: number;
  /** Gives other deals than the usual ones. */
  readonly seed?: number;
}

/** The usual deals depend only on the position, so a hint, a review and a puzzle give a move the same figures. */
export const randomIn = (view: View, { seed }: Sampling): (() => number) =>
  seed === undefined ? randomFor(view) : seededRandom(seed);

/** A deal that fits what the mover has seen, with its weight and the opponents who play it. */
interface ImaginedDeal {
  readonly weight: number;
  readonly hands: ArrayLike<DominoSet>;
  readonly opponents: SampledPair | undefined;
}

/** Returns a function that plays a deal out after this move, with the players that the search imagines. */
function playerAfter(view: View, move: PlayedMove) {
  const mover = seatIndex(move.seat);
  const contract = move.type === 'play' ? view.contract! : withDeclaration(view.contract!, move.declaration);
  const terms = termsUnder(view.rules, contract);
  const start = move.type === 'play' ? positionOf(view) : new Position(terms).start(terms, [0, 0, 0, 0]);
  const onTable = setOf(view.trick.map(({ domino }) => domino));
  const endingOf = endingsOf(contract, utilityIn(view));
  const position = new Position(terms);

  function choose(opponents: SampledPair | undefined): DominoIndex {
    if (position.isSettled) return mostNatural(position, position.legal);
    const isTheirs = opponents && !sameSide(position.turn, mover);
    return isTheirs ? opponents.player.choose(position, opponents.noise) : networks().policy.choose(position);
  }

  function playTrick(opponents: SampledPair | undefined, isFirst: boolean): PlayedTrick {
    const { leader, tricksLeft } = position;
    const plays: DominoIndex[] = [];
    let dominoes = isFirst ? onTable : 0;
    let { lead } = position;
    let isForced = false;
    while (position.tricksLeft === tricksLeft) {
      const { turn } = position;
      const domino = isFirst && turn === mover && move.type === 'play' ? indexOf(move.domino) : choose(opponents);
      if (turn === leader) lead = domino;
      if (turn === mover) isForced = isSingle(position.legal);
      plays[turn] = domino;
      dominoes |= only(domino);
      position.play(domino);
    }
    const { holder: winner, best } = position;
    return { leader, lead, winner, best, dominoes, plays, isOurs: sameSide(winner, mover), isForced };
  }

  return ({ hands, opponents }: ImaginedDeal): Playout => {
    position.resume(start, hands);
    const tricks: PlayedTrick[] = [];
    do tricks.push(playTrick(opponents, tricks.length === 0));
    while (!position.isSettled);
    const decisive = tricks.slice();
    const { isMade, worth } = endingOf(position);
    while (position.tricksLeft > 0) tricks.push(playTrick(opponents, false));
    const points = position.isBidding(mover) ? position.bidderPoints : position.defenderPoints;
    return { tricks, decisive, isMade, worth, points };
  };
}

/** The weighted mean of a measure over the trials. */
export const meanOf = (trials: readonly Trial[], measure: (trial: Trial) => number): number =>
  trials.reduce((sum, trial) => sum + trial.weight * measure(trial), 0);

/** The standard error of `meanOf`. */
export function errorOf(trials: readonly Trial[], measure: (trial: Trial) => number): number {
  const mean = meanOf(trials, measure);
  return Math.sqrt(meanOf(trials, (trial) => trial.weight * (measure(trial) - mean) ** 2));
}

/** How much more the better move was worth in one deal. */
export const swingIn = ({ better, worse }: Trial): number => better.worth - worse.worth;

function dealsFrom(view: View, sampling: Sampling): ImaginedDeal[] {
  const random = randomIn(view, sampling);
  const imagined = new ImaginedDeals(view, random);
  // The search tries a trump against strong players, and a play against both strong and ordinary ones.
  const opponentsIn = view.phase === 'playing' ? imaginedOpponents(positionOf(view), random) : undefined;
  const deals = Array.from({ length: dealsAt(sampling.effort ?? 1) }, () => {
    const weight = imagined.next();
    const pair = opponentsIn?.(imagined.dealt);
    // The hands and the noise are both overwritten by the next deal.
    return { weight, hands: imagined.hands.slice(), opponents: pair && { ...pair, noise: pair.noise.slice() } };
  });
  const total = deals.reduce((sum, { weight }) => sum + weight, 0);
  return deals.map((deal) => ({ ...deal, weight: deal.weight / total }));
}

/** One set of imagined deals, in which any of the mover's moves can be played out. Each move is played out once. */
export class Playouts {
  readonly view: View;
  private readonly deals: readonly ImaginedDeal[];
  private readonly played = new Map<string, Playout[]>();

  constructor(view: View, sampling: Sampling) {
    this.view = view;
    this.deals = dealsFrom(view, sampling);
  }

  /** The chance that the bid is made after a move. */
  chanceAfter(move: PlayedMove): number {
    const playouts = this.after(move);
    const chance = this.deals.reduce((sum, { weight }, deal) => sum + weight * Number(playouts[deal]!.isMade), 0);
    // The weights can add up to a little over 1.
    return Math.min(1, chance);
  }

  trialsOf(moves: BySide<PlayedMove>): Trial[] {
    const playouts = bySide((side) => this.after(moves[side]));
    return this.deals.map(({ weight }, deal) => ({ weight, ...bySide((side) => playouts[side][deal]!) }));
  }

  private after(move: PlayedMove): Playout[] {
    const key = move.type === 'play' ? move.domino : move.declaration;
    const playouts = this.played.get(key) ?? this.deals.map(playerAfter(this.view, move));
    this.played.set(key, playouts);
    return playouts;
  }
}

/** The chance that the bid is made after each move. These are the very figures that a reason gives. */
export function chancesAfter(view: View, moves: readonly PlayedMove[], sampling: Sampling = {}): number[] {
  const playouts = new Playouts(view, sampling);
  return moves.map((move) => playouts.chanceAfter(move));
}
