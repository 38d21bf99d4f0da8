import { sql } from 'drizzle-orm';
import { boolean, index, pgTable, primaryKey, smallint, text, timestamp } from 'drizzle-orm/pg-core';

/** Each person's latest call on each topic. The table is also a transactional outbox of the calls yet to be delivered. */
export const calls = pgTable(
  'calls',
  {
    person: text().notNull(),
    topic: text().notNull(),
    occasion: text().notNull(),
    title: text().notNull(),
    body: text().notNull(),
    path: text().notNull(),
    hasOwnDialog: boolean().notNull().default(false),
    at: timestamp({ withTimezone: true }).notNull(),
    until: timestamp({ withTimezone: true }).notNull(),
    /** When it is next to be delivered. Null once there is nothing more to do. */
    due: timestamp({ withTimezone: true }),
    attempts: smallint().notNull().default(0),
    /** The devices that have it, so that another attempt goes only to the rest. */
    reached: text().array().notNull().default([]),
  },
  (table) => [
    primaryKey({ columns: [table.person, table.topic] }),
    index('calls_due').on(table.due).where(sql`${table.due} is not null`),
  ],
);

export type StoredCall = typeof calls.$inferSelect;
