// The `room_states` table, by which a table goes on with nobody looking at it.

import { pending, phaseOf, type Room } from '@42/room';
import { lte } from 'drizzle-orm';
import type { Db } from '../../platform/db/database.ts';
import { type RoomState, roomStates } from './schema.ts';

export const WAKE_EVERY = 2000;

/** A node that has the room in memory does what is due on time, so the others wait this long before they load it. */
const GRACE = 2000;

/** After a long outage the rooms wake a few at a time, so that players who come back are not kept waiting. */
const MAX_WOKEN = 200;

export function roomStateOf(room: Room, pace: number | undefined): RoomState {
  const due = pending(room, pace);
  return {
    code: room.code,
    phase: phaseOf(room),
    turn: room.publicView?.turn ?? null,
    score: room.publicView?.score ?? null,
    moved: new Date(room.movedAt),
    due: due ? new Date(due.at) : null,
  };
}

/** The rooms that no node has moved on in time, those that have waited longest first. */
export async function overdueCodes(db: Db, now: number): Promise<string[]> {
  const overdue = await db
    .select({ code: roomStates.code })
    .from(roomStates)
    .where(lte(roomStates.due, new Date(now - GRACE)))
    .orderBy(roomStates.due)
    .limit(MAX_WOKEN);
  return overdue.map(({ code }) => code);
}
