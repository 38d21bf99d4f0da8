import { Timer } from 'lucide-react';
import { isYourTurn, playersAt, type StartedRoom } from './seating.ts';
import { useSecondsUntil } from './use-seconds-until.ts';

export function TurnClock({ room, endsAt }: { room: StartedRoom; endsAt: number }) {
  const { turn } = room.game;
  return (
    <p role="timer" className="clock">
      <Timer />
      <span className="sr-only">{isYourTurn(room) || !turn ? 'Your' : `${playersAt(room)[turn].name}'s`} clock: </span>
      {useSecondsUntil(endsAt)} s
    </p>
  );
}
