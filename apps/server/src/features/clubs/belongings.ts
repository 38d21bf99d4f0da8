import { and, desc, eq, not, notExists, or, type SQL, sql } from 'drizzle-orm';
import type { PgUpdateSetSource } from 'drizzle-orm/pg-core';
import { type Belongings, isOlder, type Sighting } from '../../core/people/belongings.ts';
import type { Db } from '../../platform/db/database.ts';
import { isActingOrganiser, isPerson } from './clubs.ts';
import { peopleWithout } from './links.ts';
import { resultsWhere } from './records.ts';
import { clubEvents, clubMembers, clubResults, clubSeasons, clubs } from './schema.ts';

const DAYS_KEPT = 400;
const MAX_SIGHTINGS = 20;

/** Each change is made under its club's lock, so that it cannot cross with one that an organiser is making. */
async function changeMembers(db: Db, person: string, changes: PgUpdateSetSource<typeof clubMembers>) {
  const theirs = await db.selectDistinct({ club: clubMembers.club }).from(clubMembers).where(isPerson(person));
  for (const { club } of theirs) {
    await db.transaction(async (transaction) => {
      await transaction.select().from(clubs).where(eq(clubs.code, club)).for('no key update');
      await transaction
        .update(clubMembers)
        .set(changes)
        .where(and(eq(clubMembers.club, club), isPerson(person)));
    });
  }
}

async function download(db: Db, account: string) {
  const { id, club, name, contact, isOrganiser, hasLeft } = clubMembers;
  const members = await db
    .select({ id, code: club, club: clubs.name, name, contact, isOrganiser, hasLeft })
    .from(clubMembers)
    .innerJoin(clubs, eq(clubs.code, club))
    .where(isPerson(account));
  const memberships = [];
  for (const { id: member, ...membership } of members) {
    memberships.push({
      ...membership,
      results: await resultsWhere(db, membership.code, eq(clubResults.member, member)),
    });
  }
  return { clubs: memberships };
}

/** The organisers of the clubs that changed last. They can let their members back in themselves. */
async function recentOrganisers(db: Db): Promise<Sighting[]> {
  return db
    .select({ people: clubMembers.people, name: clubMembers.name, place: clubs.name })
    .from(clubMembers)
    .innerJoin(clubs, eq(clubs.code, clubMembers.club))
    .where(isActingOrganiser)
    .orderBy(desc(clubs.active))
    .limit(MAX_SIGHTINGS);
}

/** An idle club goes only if it was never used, or if nobody is left to organise it. */
async function tidy(db: Db, now: number): Promise<void> {
  const hasNoMember = (condition: SQL) =>
    notExists(
      db
        .select()
        .from(clubMembers)
        .where(and(eq(clubMembers.club, clubs.code), condition)),
    );
  const hasNoEvent = (condition?: SQL) =>
    notExists(
      db
        .select()
        .from(clubEvents)
        .where(and(eq(clubEvents.club, clubs.code), condition)),
    );
  const isUnused = and(hasNoEvent(), hasNoMember(eq(clubMembers.isOrganiser, false)));
  const isDeserted = and(hasNoMember(isActingOrganiser), hasNoEvent(not(isOlder(clubEvents.active, DAYS_KEPT, now))));
  const isDue = and(isOlder(clubs.active, DAYS_KEPT, now), or(isUnused, isDeserted));
  for (const { code } of await db.select({ code: clubs.code }).from(clubs).where(isDue)) {
    await db.delete(clubs).where(and(eq(clubs.code, code), isDue));
  }
}

export const clubBelongings: Belongings = {
  tables: [clubs, clubSeasons, clubMembers, clubEvents, clubResults],
  merge: ({ db }, { guest, into }) =>
    changeMembers(db, guest, { people: sql`array_remove(${peopleWithout(guest)}, ${into}::text) || ${into}::text` }),
  /** The member's name and results are the club's, and stay. Their contact details go. */
  forget: ({ db }, account) => changeMembers(db, account, { people: peopleWithout(account), contact: '' }),
  download,
  recent: recentOrganisers,
  tidy,
};
