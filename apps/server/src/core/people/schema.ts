import { boolean, pgTable, text } from 'drizzle-orm/pg-core';
import { users } from './accounts-schema.ts';

/**
 * People whose seats and results are still being handed over: guests who have signed in or come back under another
 * address, and deleted accounts. The primary key ensures that a guest is given to only one person.
 */
export const merges = pgTable('merges', {
  guest: text().primaryKey(),
  /** The account that takes them over, if one does. */
  userId: text().references(() => users.id, { onDelete: 'set null' }),
  /** The guest who takes them over, if one does. */
  newGuest: text(),
  /** Whether the guest's rated matches rate the account. */
  bringsRatings: boolean().notNull().default(false),
});

export type Merge = typeof merges.$inferSelect;
