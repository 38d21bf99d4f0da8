import { index, pgTable, smallint, text, timestamp } from 'drizzle-orm/pg-core';
import { sessions } from '../../core/people/accounts-schema.ts';

/** The server's VAPID keys, in one row. Every subscription is tied to them. */
export const pushKeys = pgTable('push_keys', {
  id: smallint().primaryKey().default(1),
  publicKey: text().notNull(),
  privateKey: text().notNull(),
});

/** One browser's Web Push subscription. */
export const pushSubscriptions = pgTable(
  'push_subscriptions',
  {
    endpoint: text().primaryKey(),
    p256dh: text().notNull(),
    auth: text().notNull(),
    person: text().notNull(),
    /** Null for a guest. However a session ends, its device's subscription ends with it. */
    session: text().references(() => sessions.id, { onDelete: 'cascade' }),
    /** When the browser last sent it. */
    at: timestamp({ withTimezone: true }).notNull(),
  },
  (table) => [index().on(table.person), index().on(table.session)],
);

export type StoredSubscription = typeof pushSubscriptions.$inferSelect;
