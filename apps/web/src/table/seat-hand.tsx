import type { Seat, View } from '@42/engine';
import type { Annotations } from './annotations.ts';
import { sortHand } from './hand-order.ts';
import { NotedDomino } from './noted-domino.tsx';
import { does, type Sitter } from './sitters.ts';
import { counted } from './words/terms.ts';

const PLACES = [0, 1, 2, 3, 4, 5, 6];

interface SeatHandProps {
  view: View;
  seat: Seat;
  player: Sitter;
  notes?: Annotations['dominoes'];
}

/** Somebody else's dominoes: face down, unless the view shows them. */
export function SeatHand({ view, seat, player, notes }: SeatHandProps) {
  const open = view.hands[seat] && sortHand(view.hands[seat], view);
  const size = view.handSizes[seat];
  const held = open?.length ? open.join(', ') : counted(size, 'domino', 'dominoes');
  return (
    <div
      role="img"
      aria-label={`${player.name} ${does(player, 'hold')} ${held}`}
      className="seat-hand"
      data-open={open ? true : undefined}
      data-sitting-out={view.contract?.sittingOut === seat || undefined}
    >
      {open?.map((domino) => <NotedDomino key={domino} domino={domino} note={notes?.[domino]} decorative />) ??
        PLACES.slice(0, size).map((place) => <NotedDomino key={place} domino={null} decorative />)}
    </div>
  );
}
