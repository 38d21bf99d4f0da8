import type { Seat, Team } from '@42/engine';
import type { Player, RoomEvent, RoomPhase, RoomSettings } from '@42/room';
import { sql } from 'drizzle-orm';
import { index, integer, jsonb, pgTable, primaryKey, smallint, text, timestamp } from 'drizzle-orm/pg-core';

/**
 * Every room's event log. It holds every hand, and never leaves the server. The primary key gives optimistic
 * concurrency: of two writers with the same `seq`, only one succeeds.
 */
export const roomEntries = pgTable(
  'room_entries',
  {
    room: text().notNull(),
    seq: integer().notNull(),
    version: smallint().notNull(),
    events: jsonb().$type<readonly RoomEvent[]>().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.room, table.seq] }),
    index('room_openings').on(table.room).where(sql`${table.seq} = 1`),
  ],
);

/** What strangers are shown or matched by. */
export interface RoomListing {
  readonly createdAt: number;
  readonly settings: RoomSettings;
  readonly turnSeconds: number | null;
  /** Until when a table of Play Now waits for company. */
  readonly fillsAt: number | null;
  readonly sitters: readonly (Pick<Player, 'name' | 'level' | 'people'> & { seat: Seat; isPresent: boolean })[];
  /** The empty seats, and the bots' seats that a newcomer could take and nobody has asked for. */
  readonly freeSeats: readonly Seat[];
}

export interface SeatHolder extends Pick<Player, 'name' | 'people'> {
  readonly playerId: string;
  readonly seat: Seat;
}

/** What can be known of a room without loading it. It is written with the entries that change it. */
export const rooms = pgTable(
  'rooms',
  {
    code: text().primaryKey(),
    status: text().$type<'waiting' | 'playing' | 'finished'>().notNull(),
    /** Everyone in the room, including onlookers. */
    people: text().array().notNull(),
    /** The entry that the room loads from. */
    start: integer().notNull(),
    /** When it was last used, to within the hour. */
    active: timestamp({ withTimezone: true }).notNull(),
    /** How strangers find the room. `listing` and `seen` are kept only if they can find it. */
    door: text().$type<'listed' | 'play-now'>(),
    listing: jsonb().$type<RoomListing>(),
    /** When one of its players was last known to be there. */
    seen: timestamp({ withTimezone: true }),
    /** The people for whom it holds a rated match against bots that is neither won nor lost. */
    unfinished: text().array().notNull().default([]),
    /** Who sits where, for "My tables". It is empty at a table that has nothing more to play. */
    sitters: jsonb().$type<readonly SeatHolder[]>().notNull().default([]),
  },
  (table) => [
    index().using('gin', table.people),
    index().on(table.active),
    index('rooms_open').on(table.door, table.status, table.seen).where(sql`${table.door} is not null`),
  ],
);

export type RoomRow = typeof rooms.$inferSelect;

/**
 * The part of a room's row that nearly every move changes. It is a narrow table of its own, because a change to an
 * indexed column of `rooms` would write all of that table's indexes again.
 */
export const roomStates = pgTable(
  'room_states',
  {
    code: text()
      .primaryKey()
      .references(() => rooms.code, { onDelete: 'cascade' }),
    phase: text().$type<RoomPhase>().notNull(),
    turn: text().$type<Seat>(),
    score: jsonb().$type<Readonly<Record<Team, number>>>(),
    /** When the present wait began. */
    moved: timestamp({ withTimezone: true }).notNull(),
    /** When the room next does something by itself. Null while it only waits for a person. */
    due: timestamp({ withTimezone: true }),
  },
  (table) => [index('room_states_due').on(table.due).where(sql`${table.due} is not null`)],
);

export type RoomState = typeof roomStates.$inferSelect;
