import { and, eq, type SQL, sql } from 'drizzle-orm';
import type { PgColumn } from 'drizzle-orm/pg-core';
import type { Db } from '../../platform/db/database.ts';
import { hasPlayed } from './records.ts';
import { clubEvents, clubMembers, clubResults } from './schema.ts';

const totalOf = (column: PgColumn) => sql<number>`sum(${column})::int`;

interface Totals {
  readonly wins: number;
  readonly marksFor: number;
  readonly marksAgainst: number;
}

/** As in a tournament: by wins, then marks scored, then fewest against. */
const byMerit = (one: Totals, other: Totals) =>
  other.wins - one.wins || other.marksFor - one.marksFor || one.marksAgainst - other.marksAgainst;

/**
 * Sums the club's events that meet the condition, with a line for each member and for each guest's name. Those who are
 * level on everything share a place.
 */
export async function tableOver(db: Db, club: string, events: SQL | undefined) {
  const { member, name, nameKey, event, isSubstitute, place, wins, losses, marksFor, marksAgainst } = clubResults;
  const sums = await db
    .select({
      member,
      name: sql<string>`min(${name})`,
      entries: sql<number>`(count(*) filter (where not ${isSubstitute}))::int`,
      firsts: sql<number>`(count(*) filter (where ${place} = 1))::int`,
      wins: totalOf(wins),
      losses: totalOf(losses),
      marksFor: totalOf(marksFor),
      marksAgainst: totalOf(marksAgainst),
    })
    .from(clubResults)
    .innerJoin(clubEvents, eq(clubEvents.code, event))
    .where(and(eq(clubEvents.club, club), events, hasPlayed))
    .groupBy(member, sql`case when ${member} is null then ${nameKey} end`);
  const members = await db
    .select({ id: clubMembers.id, name: clubMembers.name })
    .from(clubMembers)
    .where(eq(clubMembers.club, club));
  const names = new Map<string | null, string>(members.map(({ id, name }) => [id, name]));
  const ranked = sums
    .map((line) => ({ ...line, name: names.get(line.member) ?? line.name }))
    .sort((one, other) => byMerit(one, other) || one.name.localeCompare(other.name, 'en'));

  let shared = 0;
  return ranked.map((line, index) => {
    const above = ranked[index - 1];
    if (!above || byMerit(above, line) !== 0) shared = index + 1;
    return { place: shared, ...line };
  });
}
