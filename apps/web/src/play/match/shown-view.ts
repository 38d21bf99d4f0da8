import type { Move, View } from '@42/engine';
import type { RoomView } from '@42/room';

/** The table as it looks the moment a move is made. Whose turn comes next is left for the room to say. */
export function withMove(view: View, move: Move): View {
  const waiting = { ...view, turn: null, legal: [] };
  if (move.type === 'declare') {
    return { ...waiting, contract: view.contract && { ...view.contract, declaration: move.declaration } };
  }
  if (move.type !== 'play') return { ...waiting, bids: [...view.bids, move] };
  const { seat, domino } = move;
  return {
    ...waiting,
    hands: { ...view.hands, [seat]: view.hands[seat]?.filter((held) => held !== domino) ?? null },
    handSizes: { ...view.handSizes, [seat]: view.handSizes[seat] - 1 },
    trick: [...view.trick, { seat, domino }],
  };
}

const NO_HANDS = {
  hands: { north: [], east: [], south: [], west: [] },
  handSizes: { north: 0, east: 0, south: 0, west: 0 },
};

const NO_POINTS = { 'north-south': 0, 'east-west': 0 };

/**
 * A view keeps the last hand until the next deal, but during the shake those dominoes are in the pool.
 * After a lay-down nobody holds any, even if the hand was decided before the last of them was needed.
 */
export function viewOnShow(view: View, isShaking: boolean, laidDown: RoomView['laidDown']): View {
  if (!isShaking) return laidDown ? { ...view, ...NO_HANDS } : view;
  return { ...view, ...NO_HANDS, bids: [], contract: null, trick: [], tricks: [], points: NO_POINTS, outcome: null };
}
