// The only part of a stored result that ever changes is whose it is.

import { roomKey } from '@42/protocol';
import { bySeat, playerById, type Room } from '@42/room';
import { and, arrayContains, arrayOverlaps, eq, like, type SQL } from 'drizzle-orm';
import type { Db } from '../db/database.ts';
import { peopleIn } from './result.ts';
import { type ResultSeat, results } from './schema.ts';

function withPeople(seat: ResultSeat, people: readonly string[]): ResultSeat {
  const heirs = people.filter((person) => !seat.people.includes(person) || seat.heirs?.includes(person));
  return { ...seat, people, heirs };
}

/** Resolves with the results' ids, oldest first. One that is left with nobody goes. */
const changePeople = (db: Db, which: SQL | undefined, peopleFor: (seat: ResultSeat) => readonly string[]) =>
  db.transaction(async (transaction) => {
    const rows = await transaction
      .select({ id: results.id, seats: results.seats })
      .from(results)
      .where(which)
      .orderBy(results.at, results.id)
      .for('no key update');
    for (const row of rows) {
      const seats = bySeat((seat) => withPeople(row.seats[seat], [...new Set(peopleFor(row.seats[seat]))]));
      const [people, isThis] = [peopleIn(seats), eq(results.id, row.id)];
      if (people.length > 0) await transaction.update(results).set({ seats, people, unread: true }).where(isThis);
      else await transaction.delete(results).where(isThis);
    }
    return rows.map(({ id }) => id);
  });

export const replacePerson = (db: Db, person: string, by: string | null): Promise<string[]> =>
  changePeople(db, arrayContains(results.people, [person]), ({ people }) =>
    people.flatMap((each) => (each === person ? (by ?? []) : each)),
  );

/** A seat that has reached another device brings along what was played in it. */
export function followSeat(db: Db, room: Room, playerId: string): Promise<string[]> {
  const people = [...(playerById(room, playerId)?.people ?? [])];
  return changePeople(
    db,
    and(arrayOverlaps(results.people, people), like(results.match, `${roomKey(room)}.%`)),
    (seat) => (seat.playerId === playerId && seat.people.length > 0 ? [...seat.people, ...people] : seat.people),
  );
}
