import { type Seat, seatAfter } from '@42/engine';
import type { RoomView } from '@42/room';
import { playerInSeat, showsMatchInPlay } from '../../../play/match/seating.ts';
import { Button } from '../../../ui/button.tsx';

interface SeatsOnOfferProps {
  room: RoomView;
  disabled?: boolean;
  onChoose: (seat: Seat) => void;
}

/** The seats of bots and of people who have gone home, each with the partner that it comes with. */
export function SeatsOnOffer({ room, disabled, onChoose }: SeatsOnOfferProps) {
  const nameAt = (seat: Seat) => playerInSeat(room, seat)?.name;
  const seats = room.door?.seatsOnOffer ?? [];
  if (seats.length === 0) return null;
  return (
    <div className="grid grid-cols-1 gap-2">
      {seats.map((seat) => (
        <Button
          key={seat}
          className="wrap-anywhere flex-col gap-0! px-2! py-1.5"
          disabled={disabled}
          onClick={() => onChoose(seat)}
        >
          Take {nameAt(seat)}'s Seat{' '}
          <span className="font-sans text-sm">Your partner is {nameAt(seatAfter(seat, 2))}</span>
        </Button>
      ))}
      {showsMatchInPlay(room) && (
        <p className="text-muted text-sm">
          If the players agree, you sit down when this hand is over. A match in which a seat changes hands counts for
          nobody's statistics or coins.
        </p>
      )}
    </div>
  );
}
