import type { Move, View } from '@42/engine';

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

/** A view keeps the last hand until the next deal, but during the shuffle those dominoes are in the pool. */
export const cleared = (view: View): View => ({
  ...view,
  hands: { north: [], east: [], south: [], west: [] },
  handSizes: { north: 0, east: 0, south: 0, west: 0 },
  bids: [],
  contract: null,
  trick: [],
  tricks: [],
  points: { 'north-south': 0, 'east-west': 0 },
  outcome: null,
});
