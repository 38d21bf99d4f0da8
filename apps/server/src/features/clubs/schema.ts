import { boolean, index, integer, pgTable, primaryKey, text, timestamp, unique, uuid } from 'drizzle-orm/pg-core';

/** The row's lock puts the changes to a club's roster, seasons and results in order. */
export const clubs = pgTable('clubs', {
  code: text().primaryKey(),
  name: text().notNull(),
  notice: text().notNull().default(''),
  /** Every day in these tables is a calendar day here, written as in 2027-03-02. */
  timeZone: text().notNull(),
  active: timestamp({ withTimezone: true }).notNull(),
});

const clubColumn = () =>
  text()
    .notNull()
    .references(() => clubs.code, { onDelete: 'cascade' });

/** A season lasts until the next begins. The first also has any event that is older than it. */
export const clubSeasons = pgTable(
  'club_seasons',
  { club: clubColumn(), firstDay: text().notNull(), name: text().notNull() },
  (table) => [primaryKey({ columns: [table.club, table.firstDay] })],
);

export const clubMembers = pgTable(
  'club_members',
  {
    id: uuid().primaryKey().defaultRandom(),
    club: clubColumn(),
    name: text().notNull(),
    /** No two members of a club share one, so a name in an event says which member is meant. */
    nameKey: text().notNull(),
    contact: text().notNull().default(''),
    isOrganiser: boolean().notNull().default(false),
    hasLeft: boolean().notNull().default(false),
    /** The people who have opened the member's link, the latest last. Many members have none. */
    people: text().array().notNull().default([]),
    /** The digest of the key in the member's link, and the organiser who made it and so has seen it. */
    linkDigest: text(),
    linkMadeBy: uuid(),
  },
  (table) => [unique().on(table.club, table.nameKey), index().using('gin', table.people)],
);

/** The columns after `day` are derived from the tournament, at each change to it, so that the club's page reads none. */
export const clubEvents = pgTable(
  'club_events',
  {
    /** The tournament's code. */
    code: text().primaryKey(),
    club: clubColumn(),
    /** It decides the event's season. A league's is that of its first round, however long it runs on. */
    day: text().notNull(),
    name: text().notNull(),
    kind: text().notNull(),
    status: text().$type<'open' | 'playing' | 'over'>().notNull(),
    /** The days of the matches that are still to be played, in order. */
    matchDays: text().array().notNull(),
    champions: text().array().notNull(),
    active: timestamp({ withTimezone: true }).notNull(),
  },
  (table) => [index().on(table.club, table.day)],
);

/** One player's part in one event. All but `member` is derived from the tournament. */
export const clubResults = pgTable(
  'club_results',
  {
    event: text()
      .notNull()
      .references(() => clubEvents.code, { onDelete: 'cascade' }),
    /** The player's id in the tournament. */
    player: text().notNull(),
    /** Null for a guest. It is found by name when the player is entered, and so outlasts a change to either name. */
    member: uuid().references(() => clubMembers.id, { onDelete: 'set null' }),
    name: text().notNull(),
    nameKey: text().notNull(),
    /** Somebody who plays for one team and stands in for another has a row for each. */
    isSubstitute: boolean().notNull().default(false),
    /** Their team's place, once the event is over. A substitute has none. */
    place: integer(),
    wins: integer().notNull(),
    losses: integer().notNull(),
    marksFor: integer().notNull(),
    marksAgainst: integer().notNull(),
  },
  (table) => [primaryKey({ columns: [table.event, table.player] }), index().on(table.member)],
);

export type Club = typeof clubs.$inferSelect;
export type Season = Omit<typeof clubSeasons.$inferSelect, 'club'>;
export type Member = typeof clubMembers.$inferSelect;
export type ClubEvent = typeof clubEvents.$inferSelect;
export type ClubResult = typeof clubResults.$inferSelect;
