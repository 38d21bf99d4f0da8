// How a tournament comes to be one of a club's events. The clubs feature implements this and the tournaments feature
// calls it, so that neither imports the other.
import type { Tournament } from '@42/tournament';
import type { Column, SQL } from 'drizzle-orm';
import type { Db } from '../platform/db/database.ts';

/** The club that an event belongs to. */
export interface EventClub {
  readonly code: string;
  readonly name: string;
  readonly timeZone: string;
  /** The people who organise the club, and so direct all its events. */
  readonly organisers: readonly string[];
}

export interface KeptEvent {
  readonly code: string;
  readonly tournament: Tournament;
}

/** An organiser's wish to have an event in their club. The day is today by default, and a league brings its own. */
export interface Adoption {
  readonly club: string;
  readonly person: string;
  readonly day?: string;
}

/** The methods that write are called in the transaction that holds the tournament's lock. */
export interface EventKeeper {
  clubOf(db: Db, event: string): Promise<EventClub | undefined>;
  /** It throws unless the person organises that club. */
  adopt(transaction: Db, event: KeptEvent, adoption: Adoption, now: number): Promise<void>;
  /** Takes an event out of its club, with its part in the club's tables. */
  release(transaction: Db, event: string): Promise<void>;
  /** Notes an event as it now stands. It resolves with, by player, the person of each member who has just been entered. */
  record(transaction: Db, event: KeptEvent, now: number): Promise<ReadonlyMap<string, string>>;
  /** The players in an event whom the club's roster knows to be this person. */
  playersOf(db: Db, event: string, person: string): Promise<string[]>;
  /** By player, the contact details that the roster has for an event's players. The caller decides who sees them. */
  contactsOf(db: Db, event: string): Promise<ReadonlyMap<string, string>>;
  /** A condition that holds if the column is the code of an event in a club. */
  keeps(event: Column): SQL;
}
