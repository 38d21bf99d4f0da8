import { randomUUID } from 'node:crypto';
import { randomDeal } from '@42/engine';
import { type Clock, openReserved } from '@42/room';
import {
  allPlayers,
  applyChange,
  botTablesOf,
  type Change,
  type ChangeContext,
  choiceOf,
  dealsPlayedAt,
  hasSchedule,
  hasStarted,
  matchesDue,
  matchesOnline,
  midnightOf,
  sharesDeals,
  statusOf,
  TOURNAMENT_LIMITS,
  type Tournament,
  withSitting,
} from '@42/tournament';
import { eq } from 'drizzle-orm';
import { tell } from '../../core/people/topic.ts';
import { storeRooms } from '../../core/rooms/directory.ts';
import { newCode } from '../../core/rooms/new-code.ts';
import type { Bus } from '../../platform/bus.ts';
import { afterCommit, transact } from '../../platform/db/after-commit.ts';
import type { Db } from '../../platform/db/database.ts';
import { inClubsTimeZone, type Keeping, recordedInClub, withClub } from './in-club.ts';
import { matchesToRemind, nextLookAtLeague, tellOfNewDays } from './reminders.ts';
import { columnsFor, readTournament } from './rows.ts';
import { type Secrets, type Stored, TOURNAMENT_VERSION, tournaments } from './schema.ts';
import { withNewSeats } from './seats.ts';
import { callToTables } from './table-calls.ts';
import { forfeitWaitsOf, holdersAt, openingFor, openRoomsOf } from './tables.ts';

export interface TimeAndChance {
  readonly clock: Clock;
  readonly random: () => number;
}

export const changeContextOf = ({ clock, random }: TimeAndChance): ChangeContext => ({
  now: clock.now(),
  random,
});

export const withSecrets = (stored: Stored, changes: Partial<Secrets>): Stored => ({
  ...stored,
  secrets: { ...stored.secrets, ...changes },
});

/** How to reach a player is kept only while they are in the tournament. */
function withoutStrayContacts(stored: Stored): Stored {
  const { contacts } = stored.secrets;
  if (!contacts) return stored;
  const players = new Set(allPlayers(stored.tournament).map(({ id }) => id));
  const kept = Object.entries(contacts).filter(([player]) => players.has(player));
  return withSecrets(stored, { contacts: Object.fromEntries(kept) });
}

export function withChange(stored: Stored, change: Change, context: ChangeContext): Stored {
  const tournament = applyChange(stored.tournament, change, context);
  return tournament === stored.tournament ? stored : withoutStrayContacts({ ...stored, tournament });
}

/** The table of bots that is furthest behind, if any has a deal left. */
export function nextBotDeal(tournament: Tournament) {
  const { format } = tournament;
  const tables = botTablesOf(tournament).map((level) => ({ level, deal: dealsPlayedAt(tournament, level) }));
  const [next] = tables.sort((one, other) => one.deal - other.deal);
  return format.kind === 'duplicate' && next && next.deal < format.deals ? next : undefined;
}

function dueOf({ tournament, secrets }: Stored, now: number): Date | null {
  const hasWork = secrets.untold.length > 0 || nextBotDeal(tournament) || matchesToRemind(tournament, now).length > 0;
  if (hasWork) return new Date(now);
  const times = [...forfeitWaitsOf(tournament).map(({ endsAt }) => endsAt), ...nextLookAtLeague(tournament, now)];
  return times.length > 0 ? new Date(Math.min(...times)) : null;
}

/** A league is not idle while it has a match to come, so it is never tidied away in mid-season. */
function activeOf(tournament: Tournament, now: number): Date {
  const last = matchesDue(tournament).at(-1)?.day ?? choiceOf(tournament.format).league?.firstDay;
  return new Date(last ? Math.max(now, midnightOf(last).getTime()) : now);
}

function rowOf(stored: Stored, now: number): typeof tournaments.$inferInsert {
  const { club: _, ...columns } = stored;
  const { tournament, secrets } = stored;
  const rooms = openRoomsOf(tournament);
  const callsTo = ({ match, code }: (typeof rooms)[number]) =>
    holdersAt(stored, match).flatMap(({ people }) => people.map((person) => [person, code]));
  return {
    ...columns,
    version: TOURNAMENT_VERSION,
    name: tournament.name,
    status: statusOf(tournament),
    venue: tournament.format.venue,
    people: [...new Set([...secrets.directors, ...Object.values(secrets.people), ...Object.keys(secrets.visitors)])],
    rooms: rooms.map(({ code }) => code),
    // Nobody is called away from what they are doing to a table that will wait for them.
    calls: hasSchedule(tournament.format) ? {} : Object.fromEntries(rooms.flatMap(callsTo)),
    due: dueOf(stored, now),
    active: activeOf(tournament, now),
  };
}

/** Each match that is played online gets a room, and the rooms that must be told of this change are noted. */
async function withRooms(transaction: Db, before: Stored, after: Stored, now: number): Promise<Stored> {
  const seatingsIn = (stored: Stored) =>
    new Map(openRoomsOf(stored.tournament).map(({ code, match }) => [code, JSON.stringify(holdersAt(stored, match))]));
  const seatings = seatingsIn(after);
  const staleRooms = [...seatingsIn(before)].flatMap(([room, seating]) =>
    seatings.get(room) === seating ? [] : { room, revision: before.revision + 1 },
  );
  const roomless = matchesOnline(after.tournament).filter(({ sitting }) => !sitting?.room);
  if (roomless.length + staleRooms.length === 0) return after;
  const openings = roomless.map(
    (match) => (code: string) => openReserved({ ...openingFor(after, match, now), code }, now),
  );
  const codes = await storeRooms(transaction, openings);
  const tournament = roomless.reduce(
    (opened, { id }, index) => withSitting(opened, id, { room: { code: codes[index] as string, since: now } }),
    after.tournament,
  );
  return withSecrets({ ...after, tournament }, { untold: [...after.secrets.untold, ...staleRooms] });
}

/** Duplicate's deals are made only when the session starts, so that no earlier backup or row holds them. */
function withDeals(stored: Stored, { random }: ChangeContext): Stored {
  const { tournament, secrets } = stored;
  if (!sharesDeals(tournament.format) || !hasStarted(tournament) || secrets.deals.length > 0) return stored;
  const deals = Array.from({ length: TOURNAMENT_LIMITS.deals }, () => randomDeal(random).hands);
  return withSecrets(stored, { deals });
}

export async function createTournament(db: Db, tournament: Tournament, director: string, now: number): Promise<Stored> {
  const secrets = {
    directors: [director],
    helperKeys: [],
    people: {},
    visitors: {},
    deals: [],
    records: {},
    untold: [],
  };
  for (;;) {
    const stored = { code: newCode(), codeKey: randomUUID(), revision: 1, tournament, secrets };
    const inserted = await db.insert(tournaments).values(rowOf(stored, now)).onConflictDoNothing().returning();
    if (inserted.length > 0) return stored;
  }
}

export const tournamentTopic = (code: string): string => `tournament ${code}`;

type Row = typeof tournaments.$inferInsert;

/** For each person, all that the list of their own tournaments and their role in this one depend on. */
function linesOf({ people, name, status, calls, secrets }: Row): Map<string, string> {
  const { directors, visitors } = secrets;
  const players = new Map(Object.entries(secrets.people).map(([player, person]) => [person, player]));
  const lineFor = (person: string) =>
    JSON.stringify([
      name,
      status,
      calls[person],
      directors.includes(person) && directors,
      players.get(person),
      visitors[person],
    ]);
  return new Map(people.map((person) => [person, lineFor(person)]));
}

/** Tells the tournament's screens, and each person whose own part in it has changed. */
function announce(bus: Bus, before: Row, after: Row): void {
  const earlier = linesOf(before);
  const later = linesOf(after);
  const people = [...before.people, ...after.people];
  bus.publish(tournamentTopic(after.code));
  tell(
    bus,
    people.filter((person) => earlier.get(person) !== later.get(person)),
    'tournaments',
  );
}

/** The database or a transaction in it, and the bus that is told after the commit. */
export interface Store extends Keeping {
  readonly bus: Bus;
}

/** Stores what `change` makes of the tournament, and the rooms that this opens, wholly or not at all. */
export const changeTournament = (
  { db, bus, keeper }: Store,
  code: string,
  context: ChangeContext,
  change: (stored: Stored) => Stored,
): Promise<Stored> =>
  transact(db, async (transaction) => {
    const keeping = { db: transaction, keeper };
    const before = await withClub(keeping, await readTournament(transaction, code, { isLocked: true }));
    const changed = change(before);
    if (changed === before) return before;
    const recorded = await recordedInClub(keeping, inClubsTimeZone(changed), context.now);
    const withOpenedRooms = await withRooms(
      transaction,
      before,
      withNewSeats(withDeals(recorded, context)),
      context.now,
    );
    const after = { ...withOpenedRooms, revision: before.revision + 1 };
    const row = rowOf(after, context.now);
    await transaction
      .update(tournaments)
      .set({ ...row, ...columnsFor(code, after.tournament) })
      .where(eq(tournaments.code, code));
    await callToTables({ db: transaction, bus }, before, after, context.now);
    await tellOfNewDays({ db: transaction, bus }, before, after, context.now);
    afterCommit(transaction, () => announce(bus, rowOf(before, context.now), row));
    return after;
  });
