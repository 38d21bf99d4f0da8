import type { RoomEvent } from '@42/room';
import { sql } from 'drizzle-orm';
import { index, integer, jsonb, pgTable, primaryKey, smallint, text, timestamp } from 'drizzle-orm/pg-core';

/** Every room's log. It has every hand in it, and never leaves the server. The key settles all races. */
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

/** What can be known of a room without loading it. It is written with the entries that change it. */
export const rooms = pgTable(
  'rooms',
  {
    code: text().primaryKey(),
    status: text().$type<'waiting' | 'playing' | 'finished'>().notNull(),
    /** Onlookers too. */
    people: text().array().notNull(),
    /** The entry that the room loads from. */
    start: integer().notNull(),
    /** When it was last used, to within the hour. */
    active: timestamp({ withTimezone: true }).notNull(),
  },
  (table) => [index().using('gin', table.people), index().on(table.active)],
);

export type RoomRow = typeof rooms.$inferSelect;
