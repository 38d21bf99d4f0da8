import { isDeepStrictEqual } from 'node:util';
import { isInPlay, type Room } from '@42/room';
import type { Bus } from '../../platform/bus.ts';
import { tell } from '../people/topic.ts';
import { sittersIn } from './directory.ts';
import { doorOf } from './listing.ts';

/** Its hint is the number of the entry that has been stored. */
export const roomTopic = (code: string): string => `room ${code}`;

/** A hint is published on this topic whenever the list of open tables may have changed. */
export const LOBBY = 'lobby';

const peopleIn = ({ players }: Room) => players.flatMap(({ people }) => people);

/** Whether "My tables" shows the two differently. The score changes only when the turn does. */
const differInList = (before: Room, after: Room) =>
  before.publicView?.turn !== after.publicView?.turn ||
  before.matchNumber !== after.matchNumber ||
  isInPlay(before) !== isInPlay(after) ||
  (before.players !== after.players && !isDeepStrictEqual(sittersIn(before), sittersIn(after)));

/** Tells the list of open tables, and the room's people, of whatever they are shown that an entry has changed. */
export function announce(bus: Bus, before: Room | undefined, after: Room, isRowWritten: boolean): void {
  const rooms = before ? [before, after] : [after];
  if (isRowWritten && rooms.some((room) => doorOf(room) === 'listed')) bus.publish(LOBBY);
  if (!before || differInList(before, after)) tell(bus, rooms.flatMap(peopleIn), 'tables', after.code);
}
