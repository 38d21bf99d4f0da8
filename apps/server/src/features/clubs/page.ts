// What a club's page shows: the same to everyone, but for the part that is the viewer's own.
import { and, eq, inArray, ne, sql } from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import type { Db } from '../../platform/db/database.ts';
import { organisersOf } from './clubs.ts';
import { todayIn } from './days.ts';
import { eventsOf, type ListedEvent } from './events.ts';
import { type Club, clubMembers, clubResults, type Member } from './schema.ts';
import { tableOver } from './season-table.ts';
import { inSeason, seasonOn, seasonsOf } from './seasons.ts';

/** The members whom this one has still to meet in these events, and who have given contact details. */
function opponentsOf(db: Db, member: string, events: readonly string[]) {
  const own = alias(clubResults, 'own');
  const isOpponent = and(eq(clubResults.event, own.event), sql`${clubResults.team} = any(${own.opponents})`);
  return db
    .selectDistinct({ event: own.event, name: clubMembers.name, contact: clubMembers.contact })
    .from(own)
    .innerJoin(clubResults, isOpponent)
    .innerJoin(clubMembers, eq(clubMembers.id, clubResults.member))
    .where(and(eq(own.member, member), inArray(own.event, events), ne(clubMembers.contact, '')))
    .orderBy(clubMembers.name);
}

async function ownPart(db: Db, { id, name, contact, isOrganiser, hasLeft }: Member, coming: readonly ListedEvent[]) {
  const events = coming.map(({ code }) => code);
  return { id, name, contact, isOrganiser, hasLeft, opponents: hasLeft ? [] : await opponentsOf(db, id, events) };
}

/** The table and the past events are those of the season that has `day` in it, which by default is today. */
export async function pageOf(db: Db, club: Club, own: Member | undefined, now: number, day?: string) {
  const { code, name, notice, timeZone } = club;
  const today = todayIn(club, now);
  const seasons = await seasonsOf(db, code);
  const season = seasonOn(seasons, day ?? today);
  const events = await eventsOf(db, club, now);
  const dueOn = ({ nextDay }: ListedEvent) => nextDay ?? today;
  const coming = events.filter(({ isComing }) => isComing).sort((one, other) => dueOn(one).localeCompare(dueOn(other)));
  return {
    code,
    name,
    notice,
    timeZone,
    today,
    organisers: (await organisersOf(db, code)).map((organiser) => organiser.name),
    seasons: [...seasons],
    season,
    coming,
    past: events.filter((event) => !event.isComing && seasonOn(seasons, event.day) === season),
    table: await tableOver(db, code, inSeason(seasons, season)),
    own: own ? await ownPart(db, own, coming) : null,
  };
}
