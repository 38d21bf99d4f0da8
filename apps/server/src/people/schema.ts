import { pgTable, text } from 'drizzle-orm/pg-core';
import { ownerColumn } from '../accounts/schema.ts';

/** Guests who have signed in, until all that was theirs is the account's. The key gives a guest to one account. */
export const merges = pgTable('merges', { guest: text().primaryKey(), userId: ownerColumn().notNull() });
