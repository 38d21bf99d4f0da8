// A club's events, as its page lists them.

import { isRoomCode } from '@42/protocol';
import { and, desc, eq, ne, type SQL } from 'drizzle-orm';
import { ApiError } from '../../platform/api-error.ts';
import type { Db } from '../../platform/db/database.ts';
import { DAY } from '../../platform/durations.ts';
import { todayIn } from './days.ts';
import type { Editing } from './procedures.ts';
import { type Club, type ClubEvent, clubEvents, clubResults } from './schema.ts';
import { seasonOn, seasonsOf } from './seasons.ts';

/** An unfinished event whose days have all passed, and that nobody has touched for this long, is a thing of the past. */
const IDLE_DAYS = 30;

/** The events that meet the condition, the latest first. `nextDay` is the next day on which it is played, if one is still to come. */
export async function eventsOf(db: Db, club: Club, now: number, condition?: SQL) {
  const today = todayIn(club, now);
  const rows = await db
    .select()
    .from(clubEvents)
    .where(and(eq(clubEvents.club, club.code), condition))
    .orderBy(desc(clubEvents.day), desc(clubEvents.active));

  function listed({ code, name, kind, status, day, matchDays, champions, active }: ClubEvent) {
    const days = status === 'over' ? [] : matchDays.length > 0 ? matchDays : [day];
    const nextDay = days.find((each) => each >= today) ?? null;
    const isComing = status !== 'over' && (nextDay !== null || now - active.getTime() < IDLE_DAYS * DAY);
    return { code, name, kind, status, day, nextDay, isComing, champions };
  }
  return rows.map(listed);
}

export type ListedEvent = Awaited<ReturnType<typeof eventsOf>>[number];

const isEventOf = (club: Club, event: string) =>
  and(eq(clubEvents.club, club.code), eq(clubEvents.code, isRoomCode(event) ? event : ''));

const notOurs = () => new ApiError('tournament-not-found', "That is not one of this club's events.");

/** An event's day and season, and which of its players are members. */
export async function placeOfEvent(db: Db, club: Club, event: string) {
  const [found] = await db.select({ day: clubEvents.day }).from(clubEvents).where(isEventOf(club, event));
  if (!found) throw notOurs();
  const { player, member } = clubResults;
  const players = await db.select({ player, member }).from(clubResults).where(eq(clubResults.event, event));
  return { day: found.day, season: seasonOn(await seasonsOf(db, club.code), found.day).name, players };
}

export async function moveEvent({ db, club }: Editing, event: string, day: string): Promise<void> {
  const [found] = await db.select({ kind: clubEvents.kind }).from(clubEvents).where(isEventOf(club, event));
  if (!found) throw notOurs();
  if (found.kind === 'league') {
    throw new ApiError('invalid-format', "A league's day is that of its first round, so move that round instead.");
  }
  await db.update(clubEvents).set({ day }).where(isEventOf(club, event));
}

/** A club's organisers direct its events, so one that is not over would have nobody to run it without the club. */
export async function checkEventsAreOver({ db, club }: Editing): Promise<void> {
  const [event] = await db
    .select({ name: clubEvents.name })
    .from(clubEvents)
    .where(and(eq(clubEvents.club, club.code), ne(clubEvents.status, 'over')))
    .limit(1);
  if (!event) return;
  throw new ApiError('results-awaited', `${event.name} is not over. Finish it, or take it out of the club.`);
}
