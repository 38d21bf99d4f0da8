import type { RoomView } from '@42/room';

/** Of the tables that an event reserves, only a league's waits for its players for as long as they take. */
const isInLeague = ({ booking }: RoomView): boolean => booking?.until === null;

/** What is won at a table. A league's table plays one game, and its match may have three. */
export const prizeAt = (room: RoomView): 'game' | 'match' => (isInLeague(room) ? 'game' : 'match');

export const wayBackFrom = (room: RoomView): string => `Back to the ${isInLeague(room) ? 'League' : 'Tournament'}`;
