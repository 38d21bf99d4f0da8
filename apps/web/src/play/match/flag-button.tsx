import type { Seat } from '@42/engine';
import { movesIn } from '@42/engine/internal';
import { Flag } from 'lucide-react';
import { useState } from 'react';
import { moveInWords } from '../../table/words/terms.ts';
import { IconButton } from '../../ui/icon-button.tsx';
import { toast } from '../../ui/toast.ts';
import { flaggedMoments, momentOf, setFlag } from '../records/flagged-moves.ts';
import { dealtTo } from './hand-so-far.ts';
import { isYourTurn, type StartedRoom } from './seating.ts';

const TOAST_MS = 2500;

/** Flags the move that the player is choosing, or else their last one. In 42 the word "mark" means a score. */
export function FlagButton({ room, seat }: { room: StartedRoom; seat: Seat }) {
  const [flagged, setFlagged] = useState(flaggedMoments);
  const moves = movesIn(room.game);
  const place = isYourTurn(room) ? moves.length : moves.findLastIndex((move) => move.seat === seat);
  const moment = momentOf(seat, dealtTo(seat, room.game), moves.slice(0, place));
  const isOn = place >= 0 && flagged.includes(moment);

  function toggle() {
    const made = moves[place];
    const which = made ? `Your choice to ${moveInWords(made)}` : 'This move';
    const description = isOn ? 'The flag is taken off.' : `${which} is flagged for the review.`;
    if (!setFlag(moment, !isOn)) toast({ description: 'This browser cannot keep the flag.', variant: 'destructive' });
    else toast({ description, variant: 'notice', duration: TOAST_MS });
    setFlagged(flaggedMoments());
  }

  return (
    <IconButton word="Flag" label="Flag your move" aria-pressed={isOn} disabled={place < 0} onClick={toggle}>
      <Flag className={isOn ? 'fill-accent' : undefined} />
    </IconButton>
  );
}
