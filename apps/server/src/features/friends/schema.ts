import { boolean, index, pgTable, primaryKey, text, timestamp } from 'drizzle-orm/pg-core';
import { ownerColumn } from '../../core/people/accounts-schema.ts';

export const invitations = pgTable(
  'invitations',
  {
    userId: ownerColumn().notNull(),
    fromId: ownerColumn().notNull(),
    room: text().notNull(),
    at: timestamp({ withTimezone: true }).notNull(),
    /** A declined invitation is kept until its sender has been told. */
    isDeclined: boolean().notNull().default(false),
  },
  (table) => [primaryKey({ columns: [table.userId, table.fromId] }), index().on(table.fromId)],
);
