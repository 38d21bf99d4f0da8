import type { Deal, Seat } from '@42/engine';
import type { Tournament } from '@42/tournament';
import { index, integer, jsonb, pgTable, smallint, text, timestamp, uuid } from 'drizzle-orm/pg-core';
import type { EventClub } from '../../core/event-keeper.ts';

/** One table's play of one deal of duplicate. */
export interface DealRecord {
  readonly record: string;
  readonly names: Readonly<Record<Seat, string>>;
}

/** What is noted of a person, besides which player they are. */
export interface VisitorNotes {
  /** The player whom they follow, which lets them do nothing. */
  readonly follows?: string;
  /** The number of their request for the director's permission to be that player. */
  readonly request?: number;
  /** In duplicate, the seat that they have had, and the first deal that they had it for. */
  readonly seat?: { readonly name: string; readonly firstDeal: number };
  /** The player whom they stopped being, by signing in to an account that is another. */
  readonly freed?: string;
}

export interface PastRounds {
  readonly rounds: Tournament['rounds'];
  readonly sittings: Tournament['pastSittings'];
}

/** What never leaves the server as it is. */
export interface Secrets {
  readonly directors: readonly string[];
  /** The digests of the links that make a helper. */
  readonly helperKeys: readonly string[];
  /** By player, the person who acts as that player. One who has been replaced stays listed. */
  readonly people: Readonly<Record<string, string>>;
  readonly visitors: Readonly<Record<string, VisitorNotes>>;
  /** By player, how to reach them. */
  readonly contacts?: Readonly<Record<string, string>>;
  /** Duplicate's deals, and by table what was done with them. */
  readonly deals: readonly Deal['hands'][];
  readonly records: Readonly<Record<string, readonly DealRecord[]>>;
  /**
   * A transactional outbox of the rooms that have lost their match or changed a player, each with the revision that did
   * so. The referee removes a room once it has updated it.
   */
  readonly untold: readonly { readonly room: string; readonly revision: number }[];
}

export const TOURNAMENT_VERSION = 2;

/**
 * The row's lock puts its changes in order. The columns after `secrets` are derived from `tournament` and `secrets`,
 * for queries.
 */
export const tournaments = pgTable(
  'tournaments',
  {
    code: text().primaryKey(),
    version: smallint().notNull(),
    revision: integer().notNull(),
    /** All of the tournament but its past rounds. Those are in `past`, whose key changes whenever they do. */
    tournament: jsonb().$type<Tournament>().notNull(),
    past: jsonb().$type<PastRounds>(),
    pastKey: text(),
    /** The secret from which the teams' codes are worked out. */
    codeKey: uuid().notNull().defaultRandom(),
    secrets: jsonb().$type<Secrets>().notNull(),
    name: text().notNull(),
    status: text().$type<'open' | 'playing' | 'over'>().notNull(),
    venue: text().$type<'hall' | 'online'>().notNull(),
    people: text().array().notNull(),
    /** The rooms whose results are awaited, and by person the one that they are wanted in. */
    rooms: text().array().notNull(),
    calls: jsonb().$type<Readonly<Record<string, string>>>().notNull(),
    /** When the referee should next look at it. */
    due: timestamp({ withTimezone: true }),
    active: timestamp({ withTimezone: true }).notNull(),
  },
  (table) => [index().using('gin', table.people), index().using('gin', table.rooms), index().on(table.due)],
);

export type Stored = Pick<
  typeof tournaments.$inferSelect,
  'code' | 'codeKey' | 'revision' | 'tournament' | 'secrets'
> & {
  /** This is no part of the row. `withClub` adds it, for whatever must know who directs. */
  readonly club?: EventClub;
};
