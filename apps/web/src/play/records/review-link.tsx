import { SearchCheck } from 'lucide-react';
import { ownSeat } from '../../table/sitters.ts';
import { buttonClass } from '../../ui/button.tsx';
import { playersAt, type StartedRoom } from '../match/seating.ts';
import { flaggedPlacesIn } from './flagged-moves.ts';
import { handOfView, recordOfView } from './hand-record.ts';
import { linkTo } from './share-link.ts';

/** For a hand that is over. It opens beside the table, so that the player keeps their seat. */
export function ReviewLink({ room }: { room: StartedRoom }) {
  const flags = flaggedPlacesIn(handOfView(room.game)).length;
  const href = linkTo({
    record: recordOfView(room.game),
    players: playersAt(room),
    bottom: ownSeat(room.game) ?? 'south',
  });
  return (
    <a href={href} target="_blank" rel="noreferrer" className={buttonClass({ variant: 'secondary', size: 'sm' })}>
      <SearchCheck /> Review This Hand{flags > 0 && ` (${flags} flagged)`}
    </a>
  );
}
