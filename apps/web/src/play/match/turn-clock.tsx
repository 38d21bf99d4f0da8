import { Timer } from 'lucide-react';
import { whose } from '../../table/sitters.ts';
import { isYourTurn, playersAt, type StartedRoom } from './seating.ts';
import { useSecondsUntil } from './use-seconds-until.ts';

export function TurnClock({ room, endsAt }: { room: StartedRoom; endsAt: number }) {
  const { turn } = room.game;
  return (
    <p role="timer" className="clock">
      <Timer />
      <span className="sr-only">{isYourTurn(room) || !turn ? 'Your' : whose(playersAt(room)[turn])} clock: </span>
      {useSecondsUntil(endsAt)} s
    </p>
  );
}
