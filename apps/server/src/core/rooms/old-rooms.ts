import { type Entry, replay } from '@42/room';
import { and, eq, gt, gte, inArray, notExists, sql } from 'drizzle-orm';
import type { Db } from '../../platform/db/database.ts';
import { rowFor } from './directory.ts';
import { roomStateOf } from './room-states.ts';
import { roomEntries, roomStates, rooms } from './schema.ts';

const ROOMS_AT_ONCE = 100;

async function logsOf(db: Db, codes: string[]): Promise<Entry[][]> {
  const { room, version, seq, events } = roomEntries;
  const rows = await db
    .select({ room, version, seq, events })
    .from(roomEntries)
    .leftJoin(rooms, eq(rooms.code, room))
    .where(and(inArray(room, codes), gte(seq, sql`coalesce(${rooms.start}, 1)`)))
    .orderBy(room, seq);
  return codes.map((code) => rows.filter((row) => row.room === code));
}

/** Writes the rows that older rooms lack. Release 1 stored only a room's log, and release 2 no state and no sitters. */
export async function listOldRooms(db: Db): Promise<void> {
  const hasNoState = notExists(db.select().from(roomStates).where(eq(roomStates.code, roomEntries.room)));
  for (let last = ''; ; ) {
    const batch = await db
      .select({ code: roomEntries.room })
      .from(roomEntries)
      .where(and(eq(roomEntries.seq, 1), gt(roomEntries.room, last), hasNoState))
      .orderBy(roomEntries.room)
      .limit(ROOMS_AT_ONCE);
    const codes = batch.map(({ code }) => code);
    if (codes.length === 0) return;
    last = codes.at(-1) as string;
    const loaded = (await logsOf(db, codes)).map((entries) => ({
      room: replay(entries),
      entry: entries.at(-1) as Entry,
    }));
    await db.transaction(async (transaction) => {
      // Another node may have finished this and begun to serve, so nothing that it has written is replaced.
      await transaction
        .insert(rooms)
        .values(loaded.map(({ room, entry }) => rowFor(room, entry)))
        .onConflictDoUpdate({
          target: rooms.code,
          set: { sitters: sql`excluded.sitters` },
          setWhere: sql`${rooms.sitters} = '[]'`,
        });
      await transaction
        .insert(roomStates)
        .values(loaded.map(({ room }) => roomStateOf(room, undefined)))
        .onConflictDoNothing();
    });
  }
}
