import type { RoomView } from '@42/room';

/** Of the tables that an event reserves, only a league's waits for its players for as long as they take. */
const isInLeague = ({ booking }: RoomView): boolean => booking?.until === null;

/** What is won at a table. In a best of three, its winners have not yet won the match, and must not be told so. */
export const prizeAt = ({ booking }: RoomView): 'game' | 'match' => (booking?.isInSeries ? 'game' : 'match');

export const wayBackFrom = (room: RoomView): string => `Back to the ${isInLeague(room) ? 'League' : 'Tournament'}`;
