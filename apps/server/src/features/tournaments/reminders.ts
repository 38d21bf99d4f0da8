// Reminds a league's players of a match on the day before it, and tells them when its day changes.

import {
  dayInWords,
  hasSchedule,
  lineupOf,
  matchesDue,
  matchesInPlay,
  midnightOf,
  type Tournament,
  teamById,
  todayInLeague,
} from '@42/tournament';
import { callPeople, type PersonCall } from '../../core/people/calls.ts';
import type { Bus } from '../../platform/bus.ts';
import type { Db } from '../../platform/db/database.ts';
import { DAY, HOUR } from '../../platform/durations.ts';
import type { Stored } from './schema.ts';
import { openRoomsOf } from './tables.ts';

const WEEK = 7 * DAY;

/** Reminders start this long before the match's day does, which is at ten in the morning in the league's time zone. */
const NOTICE = 14 * HOUR;

type DueMatch = ReturnType<typeof matchesDue>[number];

interface Store {
  readonly db: Db;
  readonly bus: Bus;
}

export function matchesToRemind(tournament: Tournament, now: number) {
  const tomorrow = todayInLeague(tournament, now + NOTICE);
  return tomorrow === todayInLeague(tournament, now)
    ? []
    : matchesDue(tournament).filter(({ day }) => day === tomorrow);
}

/**
 * The times at which the referee should look at a league again: on the hour while a match is near enough that it may be
 * the day before somewhere, and daily while a table is open, to keep its room.
 */
export function nextLookAtLeague(tournament: Tournament, now: number): number[] {
  const today = todayInLeague(tournament, now);
  if (!today) return [];
  const next = matchesDue(tournament).find(({ day }) => day > today);
  const nextHour = (Math.floor(now / HOUR) + 1) * HOUR;
  return [
    ...(next ? [Math.max(nextHour, midnightOf(next.day).getTime() - 2 * DAY)] : []),
    ...(openRoomsOf(tournament).length > 0 ? [now + DAY] : []),
  ];
}

/**
 * Calls a match's players, and whoever follows them. Each call about a match takes the place of the last, so that a
 * reminder of a day that no longer holds is not delivered.
 */
function callAbout(
  store: Store,
  { code, tournament, secrets }: Stored,
  match: DueMatch,
  news: Pick<PersonCall, 'occasion' | 'title' | 'lasts'>,
  now: number,
) {
  const players = [...lineupOf(tournament, match, 0), ...lineupOf(tournament, match, 1)].map(({ id }) => id);
  const followers = Object.entries(secrets.visitors).filter(([, { follows = '' }]) => players.includes(follows));
  const people = [...players.flatMap((id) => secrets.people[id] ?? []), ...followers.map(([person]) => person)];
  const teams = match.teams.map((id) => teamById(tournament, id)?.name).join(' v ');
  const call = {
    topic: `league ${code} ${match.id}`,
    body: `${teams}, in ${tournament.name}, on ${dayInWords(match.day)}.`,
    path: `/tournaments/${code}`,
    ...news,
  };
  return callPeople(store, people, call, now);
}

/** Calls those who play tomorrow. Nobody is reminded twice of a match on one day. */
export async function remindPlayers(store: Store, stored: Stored, now: number): Promise<void> {
  for (const match of matchesToRemind(stored.tournament, now)) {
    await callAbout(store, stored, match, { occasion: match.day, title: 'You play tomorrow', lasts: NOTICE }, now);
  }
}

/** Calls those whose unplayed match a change has given another day, by itself or with its round. */
export async function tellOfNewDays(store: Store, before: Stored, after: Stored, now: number): Promise<void> {
  if (!hasSchedule(before.tournament.format)) return;
  const earlier = new Map(matchesInPlay(before.tournament).map((match) => [match.id, match]));
  for (const match of matchesDue(after.tournament)) {
    const old = earlier.get(match.id);
    if (!old || old.day === match.day) continue;
    const news = { occasion: `moved to ${match.day}`, title: 'Your match has a new day', lasts: WEEK };
    await callAbout(store, after, match, news, now);
  }
}
