// One player's results across a club's events.
import { isRoomCode, memberKeyOf } from '@42/protocol';
import { and, desc, eq, inArray, isNull, type SQL, sql } from 'drizzle-orm';
import { ApiError } from '../../platform/api-error.ts';
import type { Db } from '../../platform/db/database.ts';
import { findMember } from './members.ts';
import type { Editing } from './procedures.ts';
import { type Club, clubEvents, clubMembers, clubResults } from './schema.ts';
import { seasonOn, seasonsOf } from './seasons.ts';

/** A member by their id, or a guest by their name. */
type Whose = { readonly member: string } | { readonly guest: string };

/** Somebody who is only entered has a row too, and it counts for nothing. */
export const hasPlayed = sql`${clubResults.wins} + ${clubResults.losses} > 0`;

const belongingTo = (whose: Whose) =>
  'member' in whose
    ? eq(clubResults.member, whose.member)
    : and(isNull(clubResults.member), eq(clubResults.nameKey, memberKeyOf(whose.guest)));

/** The club's results that meet the condition, the latest first. */
export async function resultsWhere(db: Db, club: string, condition: SQL | undefined) {
  const { event, player, isSubstitute, place, wins, losses, marksFor, marksAgainst } = clubResults;
  const seasons = await seasonsOf(db, club);
  const rows = await db
    .select({
      event,
      eventName: clubEvents.name,
      day: clubEvents.day,
      player,
      playedAs: clubResults.name,
      memberName: clubMembers.name,
      ...{ isSubstitute, place, wins, losses, marksFor, marksAgainst },
    })
    .from(clubResults)
    .innerJoin(clubEvents, eq(clubEvents.code, event))
    .leftJoin(clubMembers, eq(clubMembers.id, clubResults.member))
    .where(and(eq(clubEvents.club, club), hasPlayed, condition))
    .orderBy(desc(clubEvents.day), event, place, player);
  return rows.map((row) => ({ season: seasonOn(seasons, row.day).name, ...row }));
}

export async function memberRecord(db: Db, club: Club, whose: Whose) {
  const name = 'member' in whose ? (await findMember({ db, club }, whose.member)).name : whose.guest;
  return { name, results: await resultsWhere(db, club.code, belongingTo(whose)) };
}

/** Says whose some results really are: a guest who has joined, a namesake, or somebody who was on the roster twice. */
export async function reassign(editing: Editing, whose: Whose, events: readonly string[], to: string | null) {
  const { db, club } = editing;
  if (to) await findMember(editing, to);
  const ours = db
    .select({ code: clubEvents.code })
    .from(clubEvents)
    .where(and(eq(clubEvents.club, club.code), inArray(clubEvents.code, events.filter(isRoomCode))));
  const moved = await db
    .update(clubResults)
    .set({ member: to })
    .where(and(belongingTo(whose), inArray(clubResults.event, ours)))
    .returning({ event: clubResults.event });
  if (moved.length === 0) throw new ApiError('member-not-found', 'Those results are no longer theirs.');
}
