import type { Command } from '../commands.ts';
import type { UntimedEvent } from '../events.ts';
import { isBot, playerAt, playersOf, seatedHumans } from '../players.ts';
import { Refusal } from '../refusal.ts';
import type { Room } from '../room.ts';
import { dropQuietly } from './drop-quietly.ts';

export function checkIsUnreserved({ terms, booking }: Room): void {
  if (terms.seating !== 'reserved') return;
  throw new Refusal('table-reserved', `This table is reserved for ${booking?.title}, which sets its seats and rules.`);
}

/** Reserves a seat for the given people. Any of them who was watching as an onlooker is removed from the onlookers. */
export function reserve(room: Room, { seat, name, people }: Command & { type: 'reserve' }): UntimedEvent[] {
  const holder = playerAt(room, seat);
  if (!holder || isBot(holder) || room.publicView?.winner) return [];
  // A seat key may have added a person since, and its holder may have changed their name.
  const isKept = people[0] ? holder.people.includes(people[0]) : holder.name === name && holder.people.length === 0;
  if (isKept) return [];
  const onlookers = people.flatMap((person) => playersOf(room, person)).filter((player) => !player.seat);
  return [...dropQuietly(onlookers), { type: 'reserved', seat, name, people }];
}

/** Cancels a reserved match. Its players stay in the room without seats, so that their screens can tell them. */
export function callOff(room: Room): UntimedEvent[] {
  if (room.publicView?.winner || seatedHumans(room).length === 0) return [];
  return [
    { type: 'match-dropped' },
    ...seatedHumans(room).map(({ id }): UntimedEvent => ({ type: 'seated', playerId: id, seat: null })),
  ];
}
