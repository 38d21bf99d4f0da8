import { type Declaration, highBid } from '@42/engine';
import {
  acrossFrom,
  type Call,
  type DominoIndex,
  type DominoSet,
  HAND_SIZE,
  indexesIn,
  isSingle,
  isVariant,
  only,
  seatIndex,
  sideOf,
} from '@42/engine/internal';
import { drawNoise, NO_NOISE, type Position, termsOf } from '@42/engine/internal/ai';
import { practiceRules } from './auction-practice.ts';
import { blankPosition } from './inputs.ts';
import { type Players, PracticeTable } from './practice-table.ts';

/** One deal that was bid and played, with what would have come of the other dominoes at each turn. */
export interface TrainingDeal {
  readonly hands: readonly DominoSet[];
  readonly calls: readonly Call[];
  readonly declaration: Declaration;
  readonly plays: readonly DominoIndex[];
  /** For each play, the legal dominoes with which the mover's side went on to win. It is null if none was tried. */
  readonly winning: readonly (DominoSet | null)[];
}

/** How often a policy that faces ordinary players has an ordinary partner too. */
const ORDINARY_PARTNER = 0.2;
/**
 * The share of the turns that are taught in the first trick and in the second. Their play-outs are the longest, and the
 * policy has the least to learn there. Every later turn is taught.
 */
const EARLY_SHARES = [0.3, 0.6];

const position = blankPosition();
const trial = blankPosition();

/** Sets `position` to the first lead of a lesson's hand. */
export function startOf({
  hands,
  calls,
  declaration,
}: Pick<TrainingDeal, 'hands' | 'calls' | 'declaration'>): Position {
  const { seat, amount } = highBid(calls)!;
  return position.start(termsOf(declaration, seatIndex(seat), amount), hands);
}

/** Bids and plays one deal. There is no lesson if it is thrown in, or is won by a nello or sevens. */
export function playLesson(players: Players, random: () => number): TrainingDeal | undefined {
  const { policy, ordinary } = players;
  const table = new PracticeTable(practiceRules(random), players, random);
  const { hands, opponents } = table;
  const calls = table.finish([]);
  const bid = highBid(calls);
  if (!bid) return undefined;
  const declaration = table.declarationFor(bid, calls);
  if (isVariant(declaration)) return undefined;

  const isOrdinary = hands.map((_, seat) => sideOf(seat) === opponents?.seat);
  if (opponents && random() < ORDINARY_PARTNER) {
    const seat = table.learningSeats[0]!;
    isOrdinary[random() < 0.5 ? seat : acrossFrom(seat)] = true;
  }
  const noise = drawNoise(random);
  const choose = (at: Position) => (isOrdinary[at.turn] ? ordinary.choose(at, noise) : policy.choose(at, NO_NOISE));
  function isMadeAfter(domino: DominoIndex): boolean {
    trial.resume(position).play(domino);
    while (!trial.isSettled) trial.play(choose(trial));
    return trial.isMade;
  }

  startOf({ hands, calls, declaration });
  const turns: { played: DominoIndex; tried: DominoSet; making: DominoSet; isBidding: boolean }[] = [];
  while (!position.isSettled) {
    const { legal, turn } = position;
    const share = EARLY_SHARES[HAND_SIZE - position.tricksLeft] ?? 1;
    const tried = !isOrdinary[turn] && !isSingle(legal) && random() < share ? legal : 0;
    const played = choose(position);
    let making = 0;
    for (const domino of indexesIn(tried & ~only(played))) if (isMadeAfter(domino)) making |= only(domino);
    turns.push({ played, tried, making, isBidding: position.isBidding(turn) });
    position.play(played);
  }
  // The hand itself was the play-out of each domino that was played.
  const winning = turns.map(({ played, tried, making, isBidding }) => {
    const made = position.isMade ? making | only(played) : making;
    return tried ? tried & (isBidding ? made : ~made) : null;
  });
  const plays = turns.map(({ played }) => played);
  return { hands, calls, declaration, plays, winning };
}
