// How a person comes to be a member. The club's own link only lets them read, and being a member takes that member's
// link, which an organiser makes.
import { CLUB_LIMITS } from '@42/protocol';
import { and, eq, ne, sql } from 'drizzle-orm';
import { ApiError } from '../../platform/api-error.ts';
import { digestOf, newToken } from '../../platform/tokens.ts';
import { isPerson, organisersOf } from './clubs.ts';
import { findMember, updateMember } from './members.ts';
import type { Editing } from './procedures.ts';
import { clubMembers, type Member } from './schema.ts';

type Visit = Editing<Member | undefined>;

const NO_LINK = { linkDigest: null, linkMadeBy: null };

export const peopleWithout = (person: string) => sql`array_remove(${clubMembers.people}, ${person}::text)`;

/** The member's earlier link stops working. The devices that have opened it stay. */
export async function makeLink(editing: Editing, id: string): Promise<{ key: string }> {
  const key = newToken();
  await findMember(editing, id);
  await updateMember(editing.db, id, { linkDigest: digestOf(key), linkMadeBy: editing.own.id });
  return { key };
}

/** An organiser has seen the links that they made, and could otherwise come back as any of those members. */
export async function endLinksMadeBy({ db, club }: Editing, organiser: string): Promise<void> {
  await db
    .update(clubMembers)
    .set(NO_LINK)
    .where(and(eq(clubMembers.club, club.code), eq(clubMembers.linkMadeBy, organiser)));
}

/** A link works more than once, since one that was opened in a messenger's browser is often opened again elsewhere. */
export async function openLink({ db, club, own }: Visit, key: string, person: string): Promise<{ name: string }> {
  const [member] = await db
    .select()
    .from(clubMembers)
    .where(and(eq(clubMembers.club, club.code), eq(clubMembers.linkDigest, digestOf(key))));
  if (!member) throw new ApiError('bad-member-link', 'That link no longer works. Ask an organiser for a new one.');
  const { id, name, people } = member;
  if (people.includes(person)) return { name };
  if (own) throw new ApiError('already-seated', `That link is for ${name}, and this device is ${own.name} already.`);
  if (people.length >= CLUB_LIMITS.devices) {
    throw new ApiError('too-many', `${name} has ${CLUB_LIMITS.devices} devices. An organiser can disconnect them.`);
  }
  await updateMember(db, id, { people: [...people, person] });
  return { name };
}

/** For a phone that is lost, or a link that has gone astray. An organiser who does this to themselves stays. */
export async function disconnect(editing: Editing, id: string, person: string): Promise<void> {
  const { people } = await findMember(editing, id);
  await updateMember(editing.db, id, { people: people.filter((each) => each === person), ...NO_LINK });
  await endLinksMadeBy(editing, id);
}

export async function stepOut({ db, club }: Visit, person: string): Promise<void> {
  await db
    .update(clubMembers)
    .set({ people: peopleWithout(person) })
    .where(and(eq(clubMembers.club, club.code), isPerson(person)));
}

export function checkIsMember(own: Member | undefined): Member {
  if (own && !own.hasLeft) return own;
  throw new ApiError('not-a-member', 'Only a member can do that. Ask an organiser for your own link.');
}

/**
 * If the last organiser has deleted their account, any member may carry on. The others gave their contact details to
 * the organisers and not to whoever comes first, so those are erased.
 */
export async function takeOver({ db, club, own }: Visit): Promise<void> {
  const { id, isOrganiser } = checkIsMember(own);
  if (isOrganiser) return;
  if ((await organisersOf(db, club.code)).length > 0) {
    throw new ApiError('not-an-organiser', 'The club has an organiser, who can make you one too.');
  }
  await updateMember(db, id, { isOrganiser: true });
  await db
    .update(clubMembers)
    .set({ contact: '' })
    .where(and(eq(clubMembers.club, club.code), ne(clubMembers.id, id)));
}
