// Keeps a club's copy of each of its events, in the transaction that changes the event. A correction to a score of
// years ago therefore reaches that season's table at once.
import { isDeepStrictEqual } from 'node:util';
import { CLUB_LIMITS } from '@42/protocol';
import { and, eq, inArray, ne, sql } from 'drizzle-orm';
import type { EventKeeper, KeptEvent } from '../../core/event-keeper.ts';
import { ApiError } from '../../platform/api-error.ts';
import type { Db } from '../../platform/db/database.ts';
import { checkIsOrganiser, isActingOrganiser, isPerson, ownMember, readClub } from './clubs.ts';
import { todayIn } from './days.ts';
import { eventSummaryOf, ownDayOf, playerLinesOf, sharedNamesIn } from './event-summary.ts';
import { clubEvents, clubMembers, clubResults, clubs } from './schema.ts';

const membersNamed = (db: Db, club: string, nameKeys: readonly string[]) =>
  db
    .select()
    .from(clubMembers)
    .where(and(eq(clubMembers.club, club), inArray(clubMembers.nameKey, nameKeys)));

/**
 * Writes the lines that have changed. A player is looked for on the roster when they are entered, and when their name is
 * corrected. At any other time they stay who they were, whatever has become of the roster.
 */
async function recordLines(db: Db, club: string, { code, tournament }: KeptEvent): Promise<Map<string, string>> {
  const stored = await db.select().from(clubResults).where(eq(clubResults.event, code));
  const before = new Map(stored.map((row) => [row.player, row]));
  const lines = playerLinesOf(tournament);
  const renamed = lines.filter(({ player, nameKey }) => before.get(player)?.nameKey !== nameKey);
  const shared = renamed.length > 0 ? sharedNamesIn(tournament) : new Set();
  const wanted = renamed.flatMap(({ nameKey }) => (shared.has(nameKey) ? [] : nameKey));
  const members = wanted.length > 0 ? await membersNamed(db, club, wanted) : [];
  const found = new Map(renamed.map((line) => [line.player, members.find(({ nameKey }) => nameKey === line.nameKey)]));

  const rows = lines.map((line) => {
    const member = found.get(line.player)?.id ?? before.get(line.player)?.member ?? null;
    return { event: code, member, ...line };
  });
  const changed = rows.filter((row) => !isDeepStrictEqual(row, before.get(row.player)));
  const unchanged = new Set(rows.filter((row) => !changed.includes(row)).map(({ player }) => player));
  const stale = [...before.keys()].filter((player) => !unchanged.has(player));
  if (stale.length > 0) {
    await db.delete(clubResults).where(and(eq(clubResults.event, code), inArray(clubResults.player, stale)));
  }
  if (changed.length > 0) await db.insert(clubResults).values(changed);

  const people = new Map<string, string>();
  for (const [player, member] of found) {
    const person = member?.people.at(-1);
    if (person && !member?.hasLeft) people.set(player, person);
  }
  return people;
}

export const eventKeeper: EventKeeper = {
  async clubOf(db, event) {
    const rows = await db
      .select({ code: clubs.code, name: clubs.name, timeZone: clubs.timeZone, people: clubMembers.people })
      .from(clubEvents)
      .innerJoin(clubs, eq(clubs.code, clubEvents.club))
      .leftJoin(clubMembers, and(eq(clubMembers.club, clubs.code), isActingOrganiser))
      .where(eq(clubEvents.code, event));
    const [club] = rows;
    const organisers = rows.flatMap(({ people }) => people ?? []);
    return club && { code: club.code, name: club.name, timeZone: club.timeZone, organisers };
  },

  async adopt(db, { code, tournament }, { club: clubCode, person, day }, now) {
    const club = await readClub(db, clubCode, { isLocked: true });
    checkIsOrganiser(await ownMember(db, club.code, person));
    if ((await db.$count(clubEvents, eq(clubEvents.club, club.code))) >= CLUB_LIMITS.events) {
      throw new ApiError('too-many', `A club has at most ${CLUB_LIMITS.events} events.`);
    }
    await db.insert(clubEvents).values({
      code,
      club: club.code,
      day: day ?? todayIn(club, now),
      active: new Date(now),
      ...eventSummaryOf(tournament),
    });
  },

  async release(db, event) {
    await db.delete(clubEvents).where(eq(clubEvents.code, event));
  },

  async record(db, event, now) {
    // A shared lock on the club lets its events be scored at once, but not while its roster is being changed.
    const owner = db.select({ club: clubEvents.club }).from(clubEvents).where(eq(clubEvents.code, event.code));
    const [club] = await db.select({ code: clubs.code }).from(clubs).where(inArray(clubs.code, owner)).for('share');
    if (!club) return new Map();
    await db
      .update(clubEvents)
      .set({ active: new Date(now), day: ownDayOf(event.tournament), ...eventSummaryOf(event.tournament) })
      .where(eq(clubEvents.code, event.code));
    return recordLines(db, club.code, event);
  },

  async playersOf(db, event, person) {
    const rows = await db
      .select({ player: clubResults.player })
      .from(clubResults)
      .innerJoin(clubMembers, eq(clubMembers.id, clubResults.member))
      .where(and(eq(clubResults.event, event), isPerson(person), eq(clubMembers.hasLeft, false)));
    return rows.map(({ player }) => player);
  },

  async contactsOf(db, event) {
    const rows = await db
      .select({ player: clubResults.player, contact: clubMembers.contact })
      .from(clubResults)
      .innerJoin(clubMembers, eq(clubMembers.id, clubResults.member))
      .where(and(eq(clubResults.event, event), ne(clubMembers.contact, '')));
    return new Map(rows.map(({ player, contact }) => [player, contact]));
  },

  keeps: (event) => sql`exists (select from ${clubEvents} kept where kept.code = ${event})`,
};
