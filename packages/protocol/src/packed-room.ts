// A room's view as its feed carries it. Moves are most of what is sent, so they travel in a short form, and whatever a
// page can count for itself is left out.
import { DOMINOES, type Domino, type Move, type Play, type Seat, type View } from '@42/engine';
import { HAND_SIZE } from '@42/engine/internal';
import { bySeat, joinViews, type PrivateView, type RoomView, type SharedView } from '@42/room';

interface PackedGame extends Omit<View, 'trick' | 'tricks' | 'handSizes'> {
  /** The hand's plays so far, such as `east 6-4`. */
  readonly plays: readonly `${Seat} ${Domino}`[];
  /** Each finished trick, with how many of the plays it took. */
  readonly taken: readonly (readonly [winner: Seat, points: number, plays: number])[];
}

export interface PackedShared extends Omit<SharedView, 'game'> {
  readonly game: PackedGame | null;
}

/** A play is its domino, and a plain bid its amount. */
type PackedMove = Domino | number | Move;

type OwnHand = NonNullable<PrivateView['hand']>;

export interface PackedPrivate extends Omit<PrivateView, 'hand'> {
  readonly hand: (Omit<OwnHand, 'legal'> & { readonly legal: readonly PackedMove[] }) | null;
}

type PackedPlay = PackedGame['plays'][number];

/** Each text is made once, so that comparing one view with the last finds the same strings and need not read them. */
const PLAY_TEXTS = /* @__PURE__ */ bySeat(
  (seat) => new Map(DOMINOES.map((domino) => [domino, `${seat} ${domino}` as const])),
);

const packPlay = ({ seat, domino }: Play) => PLAY_TEXTS[seat].get(domino) as PackedPlay;

function packGame(view: View): PackedGame {
  const plays: PackedPlay[] = [];
  for (const trick of view.tricks) plays.push(...trick.plays.map(packPlay));
  plays.push(...view.trick.map(packPlay));
  return {
    viewer: view.viewer,
    rules: view.rules,
    phase: view.phase,
    shaker: view.shaker,
    turn: view.turn,
    legal: view.legal,
    hands: view.hands,
    bids: view.bids,
    contract: view.contract,
    points: view.points,
    outcome: view.outcome,
    results: view.results,
    score: view.score,
    scoreToWin: view.scoreToWin,
    winner: view.winner,
    plays,
    taken: view.tricks.map((trick) => [trick.winner, trick.points, trick.plays.length]),
  };
}

function unpackGame({ plays: packed, taken, ...rest }: PackedGame): View {
  const played = packed.map((play) => {
    const [seat, domino] = play.split(' ') as [Seat, Domino];
    return { seat, domino };
  });
  const playedBy = (seat: Seat) => played.filter((play) => play.seat === seat).length;
  const handSizes = bySeat((seat) => rest.hands[seat]?.length ?? HAND_SIZE - playedBy(seat));
  const remaining = [...played];
  const tricks = taken.map(([winner, points, size]) => ({ plays: remaining.splice(0, size), winner, points }));
  return { handSizes, tricks, trick: remaining, ...rest };
}

function packMove(move: Move): PackedMove {
  if (move.type === 'play') return move.domino;
  return move.type === 'bid' && !move.special ? move.amount : move;
}

function unpackMove(move: PackedMove, seat: Seat): Move {
  if (typeof move === 'string') return { type: 'play', seat, domino: move };
  return typeof move === 'number' ? { type: 'bid', seat, amount: move } : move;
}

export const packShared = (view: SharedView): PackedShared => ({ ...view, game: view.game && packGame(view.game) });

export const packPrivate = (view: PrivateView): PackedPrivate => ({
  ...view,
  hand: view.hand && { ...view.hand, legal: view.hand.legal.map(packMove) },
});

export function unpackRoom(shared: PackedShared, own: PackedPrivate): RoomView {
  const { hand } = own;
  return joinViews(
    { ...shared, game: shared.game && unpackGame(shared.game) },
    { ...own, hand: hand && { ...hand, legal: hand.legal.map((move) => unpackMove(move, hand.seat)) } },
  );
}
