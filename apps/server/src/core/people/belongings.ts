import type { Clock } from '@42/room';
import { type Column, lt, notExists, sql } from 'drizzle-orm';
import type { PgTable } from 'drizzle-orm/pg-core';
import type { Bus } from '../../platform/bus.ts';
import type { Db } from '../../platform/db/database.ts';
import { DAY } from '../../platform/durations.ts';
import type { EventKeeper } from '../event-keeper.ts';
import type { ResultReaders } from '../results/readers.ts';
import type { LiveRooms } from '../rooms/live-rooms.ts';
import { users } from './accounts-schema.ts';

export interface Stores {
  readonly db: Db;
  readonly bus: Bus;
  readonly clock: Clock;
  readonly random: () => number;
  readonly rooms: LiveRooms;
  readonly results: ResultReaders;
  readonly keeper: EventKeeper;
}

export interface Handing extends Stores {
  /** Aborted when the server stops. Long work then throws, and is done again after the next start. */
  readonly signal: AbortSignal;
}

export interface GuestInto {
  readonly guest: string;
  /** An account, or the guest that the same human is under another address. */
  readonly into: string;
  /** Whether the guest's rated matches rate the account. */
  readonly bringsRatings: boolean;
}

/** One human's place somewhere, in words for the operator. `people` are their devices, from the first. */
export interface Sighting {
  readonly people: readonly string[];
  readonly name: string;
  readonly place: string;
}

/**
 * What becomes of the rows that name a person. All four must be stated, by a function or by the reason why none is
 * needed. Merging and forgetting are repeated after a failure, so they must be idempotent.
 */
export interface Belongings {
  readonly tables: readonly PgTable[];
  /** Gives a guest's rows to the person that they have become. */
  readonly merge: ((parts: Handing, merge: GuestInto) => Promise<void>) | 'guests have none' | 'short-lived';
  /** Removes a deleted account from the rows. `by cascade` says that a foreign key to `users` has done so. */
  readonly forget: ((parts: Handing, account: string) => Promise<void>) | 'by cascade' | 'short-lived';
  /** The fields that these rows add to the account's download. */
  readonly download: ((db: Db, account: string) => Promise<object>) | 'secret' | 'short-lived';
  /** Deletes what has grown too old, in steps that hold up no move. */
  readonly tidy:
    | ((db: Db, now: number, keeper: EventKeeper) => Promise<void>)
    | 'kept with the account'
    | 'short-lived';
  /** Who has lately had a place here that they would be sorry to lose when the game's address changes. */
  readonly recent?: (db: Db) => Promise<Sighting[]>;
}

/** For rows that their own code deletes within moments. */
export const SHORT_LIVED = {
  merge: 'short-lived',
  forget: 'short-lived',
  download: 'short-lived',
  tidy: 'short-lived',
} as const;

export const isOlder = (time: Column, days: number, now: number) => lt(time, new Date(now - days * DAY));

/** For a column that holds an array of people. */
export const areAllGuests = (db: Db, people: Column) =>
  notExists(db.select().from(users).where(sql`${users.id} = any(${people})`));
