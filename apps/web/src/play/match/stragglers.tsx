import { listed } from '../../table/words/terms.ts';
import { namesOf, otherPeople, type StartedRoom } from './seating.ts';
import { useSecondsUntil } from './use-seconds-until.ts';

/** Whom the table waits for once somebody is ready, and for how long. */
export function Stragglers({ room, startsAt }: { room: StartedRoom; startsAt: number }) {
  const seconds = useSecondsUntil(startsAt);
  const awaited = namesOf(
    otherPeople(room).filter(({ id, presence }) => presence === 'present' && !room.ready.includes(id)),
  );
  if (room.you?.seat && !room.ready.includes(room.you.id)) awaited.unshift('you');
  return (
    <p className="wrap-anywhere basis-full text-center text-muted text-sm">
      {awaited.length > 0 && <span role="status">Waiting for {listed(awaited)}. </span>}
      The next hand starts in {seconds}&nbsp;s.
    </p>
  );
}
