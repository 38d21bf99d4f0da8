import type { Booking, RoomView } from '@42/room';

type EventKind = NonNullable<Booking['eventKind']>;

const EVENT_NAMES: Readonly<Record<EventKind, string>> = {
  stages: 'Tournament',
  duplicate: 'Tournament',
  league: 'League',
  mixer: 'Mixer',
};

/** An older stored booking has no kind. Among those, only a league's waits for its players with no time limit. */
const eventKindOf = ({ booking }: RoomView): EventKind =>
  booking?.eventKind ?? (booking?.until === null ? 'league' : 'stages');

/** What is won at a table. In a best of three, its winners have not yet won the match, and must not be told so. */
export const prizeAt = ({ booking }: RoomView): 'game' | 'match' => (booking?.isInSeries ? 'game' : 'match');

export const eventNameAt = (room: RoomView): string => EVENT_NAMES[eventKindOf(room)];

export const wayBackFrom = (room: RoomView): string => `Back to the ${eventNameAt(room)}`;
