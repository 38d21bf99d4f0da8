import { seatAfter, teamOf } from '@42/engine';
import { and, arrayContains, desc, eq, ne, or, sql } from 'drizzle-orm';
import type { Db } from '../../platform/db/database.ts';
import { type RoomState, roomStates, rooms, type SeatHolder } from './schema.ts';

const MAX_TABLES = 100;

function tablesOf(person: string, sitters: readonly SeatHolder[], { code, phase, turn, score, moved }: RoomState) {
  const humans = sitters.filter(({ people }) => people.length > 0);
  return humans
    .filter(({ people }) => people.includes(person))
    .map(({ playerId, seat }) => ({
      roomCode: code,
      playerId,
      phase,
      yourTurn: turn === seat,
      turnOf: sitters.find((sitter) => sitter.seat === turn)?.name ?? null,
      others: humans.flatMap((other) => (other.playerId === playerId ? [] : other.name)),
      score: { us: score?.[teamOf(seat)] ?? 0, them: score?.[teamOf(seatAfter(seat))] ?? 0 },
      movedAt: moved.getTime(),
    }));
}

/** A move that other people are waiting for comes before one that only bots are. */
const urgencyOf = ({ yourTurn, others }: { yourTurn: boolean; others: readonly string[] }) =>
  yourTurn ? 1 + Math.sign(others.length) : 0;

/**
 * Every seat of the person's where a match is unfinished, or where others may want another. Those that need the person
 * come first. It reads rows, and loads no room.
 */
export async function ownTables(db: Db, person: string) {
  const isInUse = or(ne(rooms.status, 'finished'), sql`cardinality(${rooms.people}) > 1`);
  const rows = await db
    .select({ sitters: rooms.sitters, state: roomStates })
    .from(rooms)
    .innerJoin(roomStates, eq(roomStates.code, rooms.code))
    .where(and(arrayContains(rooms.people, [person]), isInUse))
    .orderBy(eq(rooms.status, 'finished'), desc(roomStates.moved))
    .limit(MAX_TABLES);
  const tables = rows.flatMap(({ sitters, state }) => tablesOf(person, sitters, state));
  return tables.sort((one, other) => urgencyOf(other) - urgencyOf(one));
}
