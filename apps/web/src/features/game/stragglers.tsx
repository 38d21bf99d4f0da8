import { useEffect, useState } from 'react';
import { listed } from '../../table/words/terms.ts';
import { otherPeople, type StartedRoom } from './seating.ts';

const LONGEST_WAIT_SECONDS = 15;

/** Whom the table waits for once somebody is ready, and for how long. */
export function Stragglers({ room, startsAt }: { room: StartedRoom; startsAt: number }) {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), 500);
    return () => clearInterval(timer);
  }, []);

  // This device's clock need not agree with the room's.
  const seconds = Math.min(Math.max(Math.ceil((startsAt - now) / 1000), 1), LONGEST_WAIT_SECONDS);
  const awaited = otherPeople(room)
    .filter(({ id, presence }) => presence === 'present' && !room.ready.includes(id))
    .map(({ name }) => name);
  if (room.you?.seat && !room.ready.includes(room.you.id)) awaited.unshift('you');
  return (
    <p className="wrap-anywhere basis-full text-center text-muted text-sm">
      {awaited.length > 0 && <span role="status">Waiting for {listed(awaited)}. </span>}
      {room.phase === 'finished' ? 'The rematch' : 'The next hand'} starts in {seconds}&nbsp;s.
    </p>
  );
}
