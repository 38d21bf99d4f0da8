import type { StudyEntry, WhyUnlisted } from '@42/protocol';
import { sql } from 'drizzle-orm';
import { bigint, boolean, index, integer, pgTable, primaryKey, text, timestamp } from 'drizzle-orm/pg-core';

/** Each person's study log. The primary key makes saving idempotent. */
export const studyEntries = pgTable(
  'study_entries',
  {
    person: text().notNull(),
    key: text().notNull(),
    kind: text().$type<StudyEntry['kind']>().notNull(),
    /** The entry's own time, by its device's clock. */
    at: bigint({ mode: 'number' }).notNull(),
    /** As JSON in plain text, since `jsonb` refuses some characters that a name may have. */
    entry: text().notNull(),
    savedAt: timestamp({ withTimezone: true }).notNull(),
  },
  (table) => [primaryKey({ columns: [table.person, table.key] }), index().on(table.person, table.savedAt)],
);

export type DailyVerdict = 'waiting' | 'listed' | Exclude<WhyUnlisted, 'too-late' | 'second-try'>;

/** Each person's one try at a day's deal, which is the first of theirs to arrive. */
export const dailyResults = pgTable(
  'daily_results',
  {
    date: text().notNull(),
    person: text().notNull(),
    record: text().notNull(),
    /** A fingerprint. The bots pick the deal, so on the day of an upgrade one date may have two. */
    deal: text().notNull(),
    won: boolean().notNull(),
    points: integer().notNull(),
    verdict: text().$type<DailyVerdict>().notNull(),
    arrivedAt: timestamp({ withTimezone: true }).notNull(),
    /** When a node may next take it to be replayed. Taking it moves this on, as a lease. */
    dueAt: timestamp({ withTimezone: true }).notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.date, table.person] }),
    index().on(table.person),
    index('daily_results_waiting').on(table.dueAt).where(sql`${table.verdict} = 'waiting'`),
  ],
);

export type DailyResultRow = typeof dailyResults.$inferSelect;
