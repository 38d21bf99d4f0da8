import { SEATS } from '@42/engine';
import { phaseOf, playerAt, type Room } from '@42/room';
import { latestCodes } from '../../core/rooms/directory.ts';
import type { Services } from '../../core/services.ts';
import { HOUR } from '../../platform/durations.ts';

const MAX_TABLES = 50;

export const isLive = (room: Room, now: number): boolean => now - room.movedAt < HOUR;

/** Shows only what any onlooker could see, so that the operator sees no hand. */
const summaryOf = (room: Room, now: number) => ({
  code: room.code,
  phase: phaseOf(room),
  seats: SEATS.flatMap((seat) => {
    const player = playerAt(room, seat);
    return player
      ? [{ seat, name: player.name, isBot: !!player.level, isAway: !player.level && player.presence !== 'present' }]
      : [];
  }),
  score: room.publicView?.score ?? null,
  idleSeconds: Math.max(0, Math.round((now - room.movedAt) / 1000)),
});

/** The tables in use on every node, the latest to move first. */
export async function liveTables({ db, rooms, clock }: Pick<Services, 'db' | 'rooms' | 'clock'>) {
  const found: Room[] = [];
  // The directory knows when a room was used only to within the hour.
  for (const code of await latestCodes(db, new Date(clock.now() - 2 * HOUR), MAX_TABLES))
    found.push(await rooms.read(code));
  const now = clock.now();
  return found
    .filter((room) => isLive(room, now))
    .sort((one, other) => other.movedAt - one.movedAt)
    .map((room) => summaryOf(room, now));
}
