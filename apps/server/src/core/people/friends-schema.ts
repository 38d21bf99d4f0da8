import { index, pgTable, primaryKey } from 'drizzle-orm/pg-core';
import { ownerColumn } from './accounts-schema.ts';

/** One account's wish to be another's friend. They are friends when each has a row. */
export const friendships = pgTable(
  'friendships',
  { userId: ownerColumn().notNull(), friendId: ownerColumn().notNull() },
  (table) => [primaryKey({ columns: [table.userId, table.friendId] }), index().on(table.friendId)],
);
