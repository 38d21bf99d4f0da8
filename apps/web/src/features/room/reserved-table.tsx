import type { Booking, RoomView } from '@42/room';
import { Link, Redirect } from 'wouter';
import { wayBackFrom } from '../../play/match/event-words.ts';
import { namesOf, seatedPeople } from '../../play/match/seating.ts';
import { listed } from '../../table/words/terms.ts';
import { buttonClass } from '../../ui/button.tsx';
import { type TableProps, UnhostedTable } from './unhosted-table.tsx';

function waitInWords(room: RoomView, { until }: Booking): string {
  const awaited = namesOf(seatedPeople(room).filter(({ isReady }) => !isReady));
  if (awaited.length === 0) return 'Everyone is here.';
  if (until === null) {
    return `Waiting for ${listed(awaited)}. The game starts once all four have come, and then waits for each move, so you can play at once or over days.`;
  }
  const time = new Date(until).toLocaleString([], { weekday: 'long', hour: 'numeric', minute: '2-digit' });
  return `Waiting for ${listed(awaited)}. From ${time}, ${room.terms.startsBy !== null ? 'a bot plays for whoever is missing' : 'a team that is short forfeits'}.`;
}

/** A tournament's table before its match. */
export default function ReservedTable({ booking, ...table }: TableProps & { booking: Booking }) {
  // The match has been called off, and the tournament's page says what became of it.
  if (seatedPeople(table.room).length === 0) return <Redirect replace to={booking.link} />;
  const wait = (
    <p role="status" className="wrap-anywhere text-lg leading-snug">
      {waitInWords(table.room, booking)}
    </p>
  );
  return (
    <UnhostedTable
      {...table}
      heading={table.room.you?.seat ? 'Your Table' : 'The Table'}
      title={booking.title}
      wait={wait}
      noteOn={({ isReady }) => (isReady ? 'Here' : 'Not here yet')}
    >
      <Link href={booking.link} className={buttonClass({ variant: 'secondary' })}>
        {wayBackFrom(table.room)}
      </Link>
    </UnhostedTable>
  );
}
