// Reminds a league's players of a match on the day before it.
import { dayInWords, lineupOf, matchesDue, midnightOf, type Tournament, teamById, todayInLeague } from '@42/tournament';
import { callPeople } from '../../core/people/calls.ts';
import type { Bus } from '../../platform/bus.ts';
import type { Db } from '../../platform/db/database.ts';
import type { Stored } from './schema.ts';
import { openRoomsOf } from './tables.ts';

const HOUR = 60 * 60_000;
const DAY = 24 * HOUR;

/** Reminders start this long before the match's day does, which is at ten in the morning in the league's time zone. */
const NOTICE = 14 * HOUR;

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

/** Calls those who play tomorrow, and whoever follows them. Nobody is called twice about a match on one day. */
export async function remindPlayers(store: { db: Db; bus: Bus }, stored: Stored, now: number): Promise<void> {
  const { code, tournament, secrets } = stored;
  for (const match of matchesToRemind(tournament, now)) {
    const players = [...lineupOf(tournament, match, 0), ...lineupOf(tournament, match, 1)].map(({ id }) => id);
    const followers = Object.entries(secrets.visitors).filter(([, { follows = '' }]) => players.includes(follows));
    const people = [...players.flatMap((id) => secrets.people[id] ?? []), ...followers.map(([person]) => person)];
    const teams = match.teams.map((id) => teamById(tournament, id)?.name).join(' v ');
    const call = {
      topic: `league ${code} ${match.id}`,
      occasion: match.day,
      title: 'You play tomorrow',
      body: `${teams}, in ${tournament.name}, on ${dayInWords(match.day)}.`,
      path: `/tournaments/${code}`,
      lasts: NOTICE,
    };
    await callPeople(store, people, call, now);
  }
}
