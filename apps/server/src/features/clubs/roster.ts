// What organisers do to the list of members.
import { CLUB_LIMITS, memberKeyOf, type RosterLine } from '@42/protocol';
import { and, eq, inArray, isNull, sql } from 'drizzle-orm';
import { ApiError } from '../../platform/api-error.ts';
import type { Db } from '../../platform/db/database.ts';
import { endLinksMadeBy } from './links.ts';
import { findMember, updateMember } from './members.ts';
import type { Editing } from './procedures.ts';
import { hasPlayed } from './records.ts';
import { type Club, clubEvents, clubMembers, clubResults } from './schema.ts';
import { inSeasonOrUnfinished, seasonOn, seasonsOf } from './seasons.ts';

const TELL_APART =
  'If this is somebody else, add an initial, "Jr." or a nickname, so that a score sheet tells them apart.';

const membersOf = (db: Db, club: Club) => db.select().from(clubMembers).where(eq(clubMembers.club, club.code));

export async function rosterOf(db: Db, club: Club) {
  const members = await membersOf(db, club);
  return members
    .toSorted((one, other) => one.name.localeCompare(other.name, 'en'))
    .map(({ id, name, contact, isOrganiser, hasLeft, people, linkDigest }) => ({
      id,
      name,
      contact,
      isOrganiser,
      hasLeft,
      devices: people.length,
      hasLink: linkDigest !== null,
    }));
}

async function checkAreFree({ db, club }: Editing, names: readonly string[], except?: string): Promise<void> {
  const holders = new Map((await membersOf(db, club)).map((member) => [member.nameKey, member]));
  const seen = new Set<string>();
  for (const name of names) {
    const key = memberKeyOf(name);
    const holder = holders.get(key);
    if (seen.has(key)) throw new ApiError('name-taken', `${name} is in the list twice. ${TELL_APART}`);
    if (holder && holder.id !== except) {
      const where = holder.hasLeft
        ? 'is among those who have left, and can be brought back'
        : 'is on the roster already';
      throw new ApiError('name-taken', `${holder.name} ${where}. ${TELL_APART}`);
    }
    seen.add(key);
  }
}

/**
 * Gives these members what guests of their names have played this season, or are entered in. A guest of an earlier
 * season may well have been somebody else, so that is left for an organiser to say.
 */
async function adoptGuests({ db, club }: Editing, members: readonly string[], today: string): Promise<void> {
  const seasons = await seasonsOf(db, club.code);
  const isRecent = inSeasonOrUnfinished(seasons, seasonOn(seasons, today));
  const recent = db
    .select({ code: clubEvents.code })
    .from(clubEvents)
    .where(and(eq(clubEvents.club, club.code), isRecent));
  await db
    .update(clubResults)
    .set({ member: sql`${clubMembers.id}` })
    .from(clubMembers)
    .where(
      and(
        inArray(clubMembers.id, members),
        eq(clubMembers.nameKey, clubResults.nameKey),
        isNull(clubResults.member),
        inArray(clubResults.event, recent),
      ),
    );
}

export async function addMembers(editing: Editing, lines: readonly RosterLine[], today: string): Promise<void> {
  const { db, club } = editing;
  if ((await db.$count(clubMembers, eq(clubMembers.club, club.code))) + lines.length > CLUB_LIMITS.members) {
    throw new ApiError('too-many', `A roster has at most ${CLUB_LIMITS.members} names, with those who have left.`);
  }
  await checkAreFree(
    editing,
    lines.map(({ name }) => name),
  );
  const rows = lines.map((line) => ({ club: club.code, nameKey: memberKeyOf(line.name), ...line }));
  const added = await db.insert(clubMembers).values(rows).returning({ id: clubMembers.id });
  await adoptGuests(
    editing,
    added.map(({ id }) => id),
    today,
  );
}

export interface MemberChanges extends Partial<RosterLine> {
  readonly isOrganiser?: boolean;
  readonly hasLeft?: boolean;
}

/** Somebody who leaves keeps their results, but their contact details are erased and they organise no longer. */
export async function changeMember(editing: Editing, id: string, changes: MemberChanges, today: string): Promise<void> {
  const member = await findMember(editing, id);
  const { name = member.name, contact = member.contact } = changes;
  const { hasLeft = member.hasLeft, isOrganiser = member.isOrganiser } = changes;
  const nameKey = memberKeyOf(name);
  if (hasLeft && changes.isOrganiser) throw new ApiError('malformed', `${name} has left. Bring them back first.`);
  await checkAreFree(editing, [name], id);
  const rights = hasLeft ? { contact: '', isOrganiser: false } : { contact, isOrganiser };
  await updateMember(editing.db, id, { name, nameKey, hasLeft, ...rights });
  if (member.isOrganiser && !rights.isOrganiser) await endLinksMadeBy(editing, id);
  if (nameKey !== member.nameKey) await adoptGuests(editing, [id], today);
}

/** For a name that was added by mistake. Whatever they have played would be nobody's, so then they leave instead. */
export async function removeMember(editing: Editing, id: string): Promise<void> {
  const { db } = editing;
  const { name } = await findMember(editing, id);
  if ((await db.$count(clubResults, and(eq(clubResults.member, id), hasPlayed))) > 0) {
    throw new ApiError('has-results', `${name} has results in the club. Mark them as having left, which keeps those.`);
  }
  await endLinksMadeBy(editing, id);
  await db.delete(clubMembers).where(eq(clubMembers.id, id));
}
