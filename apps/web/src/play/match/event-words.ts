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

/**
 * Whether this table plays a deal of a duplicate event. An older stored booking does not say what kind its event is, so
 * the terms decide: only duplicate shuts out onlookers, because other tables have yet to play the same deal.
 */
export const isDuplicateTable = ({ terms }: RoomView): boolean => terms.watching === 'players';

/** What is won at a table. In a best of three, its winners have not yet won the match, and must not be told so. */
export const prizeAt = ({ booking }: RoomView): 'game' | 'match' => (booking?.isInSeries ? 'game' : 'match');

export const eventNameAt = (room: RoomView): string => EVENT_NAMES[eventKindOf(room)];

export const wayBackFrom = (room: RoomView): string => `Back to the ${eventNameAt(room)}`;
