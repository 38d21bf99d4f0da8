// The `rooms` table: how it is kept, and what it is asked.

import { type Entry, isFreshStart, isInPlay, peopleAtStakeAgainstBots, type Room, replay } from '@42/room';
import { and, arrayContains, desc, eq, gt, gte, inArray, ne, sql } from 'drizzle-orm';
import type { Db } from '../../platform/db/database.ts';
import { HOUR } from '../../platform/durations.ts';
import { listingColumns } from './listing.ts';
import { newCode } from './new-code.ts';
import { roomStateOf } from './room-states.ts';
import { type RoomRow, roomEntries, roomStates, rooms, type SeatHolder } from './schema.ts';

const statusOf = (room: Room): RoomRow['status'] =>
  isInPlay(room) ? 'playing' : room.publicView ? 'finished' : 'waiting';

const timeOf = ({ events }: Entry) => events[0]?.at ?? 0;

export function sittersIn(room: Room): SeatHolder[] {
  if (room.terms.length === 'one-match' && room.publicView?.winner) return [];
  return room.players.flatMap(({ id, seat, name, people }) => (seat ? { playerId: id, seat, name, people } : []));
}

export function rowFor(room: Room, entry: Entry): RoomRow {
  return {
    code: room.code,
    status: statusOf(room),
    people: [...new Set(room.players.flatMap(({ people }) => people))],
    start: isFreshStart(entry) ? entry.seq : 1,
    active: new Date(timeOf(entry)),
    unfinished: peopleAtStakeAgainstBots(room),
    sitters: sittersIn(room),
    ...listingColumns(room, new Date(timeOf(entry))),
  };
}

const isSameHour = (one: number, other: number) => Math.floor(one / HOUR) === Math.floor(other / HOUR);

/** Whether the room's row must be written with this entry. Most moves leave it as it is, which saves a write. */
export const changesRow = (before: Room, after: Room, entry: Entry): boolean =>
  before.players !== after.players ||
  before.terms !== after.terms ||
  before.settings !== after.settings ||
  before.stakes !== after.stakes ||
  statusOf(before) !== statusOf(after) ||
  !isSameHour(before.movedAt, timeOf(entry));

/** Stores new rooms as part of a transaction, each under a free code. They come to life when they are asked for. */
export async function storeRooms(transaction: Db, openings: readonly ((code: string) => Entry)[]): Promise<string[]> {
  const opened = openings.map((open) => {
    const room = newCode();
    return { room, ...open(room) };
  });
  if (opened.length === 0) return [];
  const codes = opened.map(({ room }) => room);
  const isClash =
    new Set(codes).size < codes.length || (await transaction.$count(rooms, inArray(rooms.code, codes))) > 0;
  if (isClash) return storeRooms(transaction, openings);
  await transaction.insert(roomEntries).values(opened);
  await transaction.insert(rooms).values(opened.map((entry) => rowFor(replay([entry]), entry)));
  await transaction.insert(roomStates).values(opened.map((entry) => roomStateOf(replay([entry]), undefined)));
  return codes;
}

/** Counts rooms as in use, so that they are not tidied away while something still waits for them. */
export async function keepRooms(db: Db, codes: readonly string[], now: number): Promise<void> {
  if (codes.length === 0) return;
  await db
    .update(rooms)
    .set({ active: new Date(now) })
    .where(inArray(rooms.code, [...codes]));
}

/** The entries after `seq`, leaving out any before the room's latest snapshot. */
export function entriesAfter(db: Db, code: string, seq: number): Promise<Entry[]> {
  const start = db.select({ start: rooms.start }).from(rooms).where(eq(rooms.code, code));
  return db
    .select({ version: roomEntries.version, seq: roomEntries.seq, events: roomEntries.events })
    .from(roomEntries)
    .where(and(eq(roomEntries.room, code), gt(roomEntries.seq, seq), gte(roomEntries.seq, sql`coalesce(${start}, 1)`)))
    .orderBy(roomEntries.seq);
}

const isIn = (person: string) => arrayContains(rooms.people, [person]);

/** The codes of all the person's rooms. Those still in use come first. */
export async function codesOf(db: Db, person: string): Promise<string[]> {
  const rows = await db
    .select({ code: rooms.code })
    .from(rooms)
    .where(isIn(person))
    .orderBy(eq(rooms.status, 'finished'), desc(rooms.active));
  return rows.map(({ code }) => code);
}

/** Rooms used since then, those with a match in play first. */
export async function latestCodes(db: Db, since: Date, limit: number): Promise<string[]> {
  const rows = await db
    .select({ code: rooms.code })
    .from(rooms)
    .where(gte(rooms.active, since))
    .orderBy(ne(rooms.status, 'playing'), desc(rooms.active))
    .limit(limit);
  return rows.map(({ code }) => code);
}
