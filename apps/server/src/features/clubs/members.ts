import { and, eq } from 'drizzle-orm';
import type { PgUpdateSetSource } from 'drizzle-orm/pg-core';
import { ApiError } from '../../platform/api-error.ts';
import type { Db } from '../../platform/db/database.ts';
import { type Club, clubMembers, type Member } from './schema.ts';

export async function findMember({ db, club }: { db: Db; club: Club }, id: string): Promise<Member> {
  const [member] = await db
    .select()
    .from(clubMembers)
    .where(and(eq(clubMembers.club, club.code), eq(clubMembers.id, id)));
  if (!member) throw new ApiError('member-not-found', "That member is not on the club's roster.");
  return member;
}

export async function updateMember(db: Db, id: string, changes: PgUpdateSetSource<typeof clubMembers>): Promise<void> {
  await db.update(clubMembers).set(changes).where(eq(clubMembers.id, id));
}
