// Finds a club, and who somebody is in it.
import { isRoomCode } from '@42/protocol';
import { and, arrayContains, desc, eq, sql } from 'drizzle-orm';
import { ApiError } from '../../platform/api-error.ts';
import type { Db } from '../../platform/db/database.ts';
import { type Club, clubMembers, clubs, type Member } from './schema.ts';

export async function readClub(db: Db, code: string, { isLocked = false } = {}): Promise<Club> {
  const query = db
    .select()
    .from(clubs)
    .where(eq(clubs.code, isRoomCode(code) ? code : ''));
  const [club] = await (isLocked ? query.for('no key update') : query);
  if (!club) throw new ApiError('club-not-found', 'There is no such club. Check the link or the code.');
  return club;
}

export const isPerson = (person: string) => arrayContains(clubMembers.people, [person]);

/** An organiser whose link nobody has opened can do nothing yet, and so does not count. */
export const isActingOrganiser = sql<boolean>`(${clubMembers.isOrganiser} and cardinality(${clubMembers.people}) > 0)`;

/** Signing in can make one person two members, and then the organiser comes first. */
export async function ownMember(db: Db, club: string, person: string): Promise<Member | undefined> {
  const [own] = await db
    .select()
    .from(clubMembers)
    .where(and(eq(clubMembers.club, club), isPerson(person)))
    .orderBy(desc(clubMembers.isOrganiser), clubMembers.hasLeft, clubMembers.nameKey)
    .limit(1);
  return own;
}

export function checkIsOrganiser(own: Member | undefined): Member {
  if (own?.isOrganiser) return own;
  throw new ApiError('not-an-organiser', "Only one of the club's organisers can do that.");
}

export const organisersOf = (db: Db, club: string) =>
  db
    .select({ name: clubMembers.name, people: clubMembers.people })
    .from(clubMembers)
    .where(and(eq(clubMembers.club, club), isActingOrganiser))
    .orderBy(clubMembers.nameKey);

/** The clubs that a person is in, by name. */
export function ownClubs(db: Db, person: string) {
  const hasOtherOrganiser = sql`exists (
    select from ${clubMembers} other
    where other.club = ${clubs.code} and other.is_organiser and cardinality(array_remove(other.people, ${person}::text)) > 0
  )`;
  const isOrganiser = sql<boolean>`bool_or(${clubMembers.isOrganiser})`;
  return db
    .select({
      code: clubs.code,
      name: clubs.name,
      isOrganiser,
      isOnlyOrganiser: sql<boolean>`${isOrganiser} and not ${hasOtherOrganiser}`,
    })
    .from(clubMembers)
    .innerJoin(clubs, eq(clubs.code, clubMembers.club))
    .where(isPerson(person))
    .groupBy(clubs.code)
    .orderBy(clubs.name);
}
