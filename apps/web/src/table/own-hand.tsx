import { type Declaration, type Domino, isTrump, type Seat, type View } from '@42/engine';
import type { Annotations } from './annotations.ts';
import { HandRow } from './hand.tsx';
import { arrangeHand, movedTo } from './hand-order.ts';
import { SeatHand } from './seat-hand.tsx';
import { type Sitter, whose } from './sitters.ts';
import { isSuit } from './words/terms.ts';

export interface HandOrder {
  /** Without it the hand is sorted by suit. */
  ownOrder?: readonly Domino[];
  onReorder?: (order: readonly Domino[]) => void;
}

interface OwnHandProps extends HandOrder {
  view: View;
  seat: Seat;
  player: Sitter;
  isTrickHeld: boolean;
  playable: readonly Domino[];
  lifted: Domino | undefined;
  /** A trump that the player is considering, and has not named yet. */
  preview: Declaration | null;
  notes: Annotations['dominoes'];
  onLift: (domino: Domino) => void;
  onPlay: (domino: Domino, tile: HTMLElement) => void;
}

/** The dominoes of the seat at the bottom. */
export function OwnHand({ view, seat, player, isTrickHeld, preview, ownOrder, onReorder, ...forHand }: OwnHandProps) {
  const hand = view.hands[seat];
  const declaration = view.contract?.declaration ?? null;
  const order = arrangeHand(hand ?? [], view, ownOrder);

  function litDominoes(): readonly Domino[] | null {
    if (isTrickHeld || view.contract?.sittingOut === seat) return [];
    if (preview && isSuit(preview)) return order.filter((domino) => isTrump(domino, preview));
    return forHand.playable.length > 0 ? forHand.playable : null;
  }

  return (
    <div className="own-hand" data-seat={seat}>
      {hand ? (
        <HandRow
          {...forHand}
          order={order}
          label={view.viewer === seat ? 'Your hand' : `${whose(player)} hand`}
          trump={declaration ?? preview}
          lit={litDominoes()}
          onPlace={(domino, place) => onReorder?.(movedTo(order, domino, place))}
        />
      ) : (
        <SeatHand {...{ view, seat, player }} />
      )}
      {hand?.length === 0 && view.tricks.length > 0 && <p>No dominoes remaining</p>}
    </div>
  );
}
