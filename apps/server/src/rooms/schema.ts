import type { RoomEvent } from '@42/room';
import { sql } from 'drizzle-orm';
import { index, integer, jsonb, pgTable, primaryKey, smallint, text } from 'drizzle-orm/pg-core';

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
