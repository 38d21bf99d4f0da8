// Calls people to the table for their turn, or for a knock. It looks at rooms on a timer, so no move waits for it.

import { mayAnswer, type Player, playerAt, playerById, type Room, seatedHumans, waitsForMove } from '@42/room';
import { and, desc, eq, gt, isNotNull, sql } from 'drizzle-orm';
import { DAY, MINUTE } from '../../platform/durations.ts';
import { repeat } from '../../platform/repeat.ts';
import { callPeople, type PersonCall, withdrawCall } from '../people/calls.ts';
import type { Online } from '../people/online.ts';
import type { Services } from '../services.ts';
import { rooms as roomRows, roomStates } from './schema.ts';

const CALL_EVERY = 1000;

/** After a start, pages get this long to come back before anyone is called for a turn that began earlier. */
const TIME_TO_RECONNECT = 5000;
const MAX_LEFT_OVER = 200;

const NAMES = new Intl.ListFormat('en-GB');

interface Summons {
  readonly player: Player;
  readonly call: PersonCall;
}

type IsAbsent = (player: Player) => boolean;

function turnSummons(room: Room, isAbsent: IsAbsent): Summons[] {
  const player = playerAt(room, room.publicView?.turn);
  if (!player || !isAbsent(player) || !waitsForMove(room)) return [];
  const others = seatedHumans(room).flatMap((other) => (other === player ? [] : other.name));
  // Someone who plays alone with bots keeps nobody waiting.
  if (others.length === 0) return [];
  const call = {
    topic: `turn ${room.code}`,
    occasion: `${room.position}`,
    title: 'Your turn',
    body: `At your table with ${NAMES.format(others)}.`,
    path: `/game/${room.code}`,
    lasts: 7 * DAY,
  };
  return [{ player, call }];
}

function knockSummonses(room: Room, isAbsent: IsAbsent): Summons[] {
  const knock = room.knocks.findLast(({ isRefused }) => !isRefused);
  const named = playerById(room, knock?.playerId);
  if (!knock || !named) return [];
  const call = {
    topic: `knock ${room.code}`,
    occasion: `${knock.number}`,
    title: 'A knock at your table',
    body: `Someone at the door says they are ${named.name}.`,
    path: `/game/${room.code}`,
    lasts: 10 * MINUTE,
    leastGap: MINUTE,
  };
  const others = seatedHumans(room).filter((player) => player !== named && mayAnswer(room, player, knock));
  // Where the host can answer, the rest of the family are left in peace.
  const host = others.find(({ id }) => id === room.hostId);
  return [named, ...(host ? [host] : others)].filter(isAbsent).map((player) => ({ player, call }));
}

/** A player who is present with no socket is a program that polls, or has only just closed the page. */
const isWatching = (online: Online, { presence, people }: Player) =>
  presence === 'present' && (people.some(online.isLooking) || !people.some(online.has));

const keyOf = ({ player, call }: Summons) => `${call.topic} ${call.occasion} ${player.id}`;

/**
 * Someone who is watching the table is called only if they stop, which covers a phone that went into a pocket a moment
 * before its socket was missed. Returns the way to stop.
 */
export function startRoomCalls(parts: Services): () => Promise<void> {
  const { db, clock, rooms, online } = parts;
  const made = new Map<string, Summons>();
  let leftOverAt = clock.now() + TIME_TO_RECONNECT;

  const logFailure = parts.errorLogger('Players could not be called');
  const isNotWatching: IsAbsent = (player) => !isWatching(online, player);
  const isNotLooking: IsAbsent = ({ people }) => !people.some(online.isLooking);
  const make = ({ player, call }: Summons) => callPeople(parts, player.people, call, clock.now());

  /** A server may have stopped between storing a move and calling the next player. Nobody is called twice by this. */
  async function callLeftOver(): Promise<void> {
    const latest = await db
      .select({ code: roomStates.code })
      .from(roomStates)
      .innerJoin(roomRows, eq(roomRows.code, roomStates.code))
      .where(
        and(
          isNotNull(roomStates.turn),
          sql`cardinality(${roomRows.people}) > 1`,
          gt(roomStates.moved, new Date(clock.now() - 7 * DAY)),
        ),
      )
      .orderBy(desc(roomStates.moved))
      .limit(MAX_LEFT_OVER);
    const loaded = new Set(rooms.inMemory().map(({ code }) => code));
    for (const { code } of latest.filter((each) => !loaded.has(each.code))) {
      const room = await rooms.read(code).catch(logFailure);
      for (const summons of room ? turnSummons(room, isNotLooking) : []) await make(summons);
    }
  }

  async function callWhoeverIsWanted(): Promise<void> {
    const loaded = rooms.inMemory();
    const summonses = loaded.flatMap((room) => [
      ...turnSummons(room, isNotWatching),
      ...knockSummonses(room, isNotWatching),
    ]);
    const standing = new Map(summonses.map((summons) => [keyOf(summons), summons]));
    const paths = new Set(loaded.map(({ code }) => `/game/${code}`));
    for (const [key, { player, call }] of made) {
      if (standing.has(key)) continue;
      made.delete(key);
      // A room that has only left memory still waits for its player.
      if (paths.has(call.path)) await withdrawCall(db, player.people, call, clock.now());
    }
    for (const [key, summons] of standing) {
      if (made.has(key)) continue;
      await make(summons);
      made.set(key, summons);
    }
    if (clock.now() >= leftOverAt) {
      leftOverAt = Infinity;
      await callLeftOver();
    }
  }

  function onFailure(error: unknown): void {
    // Rooms may leave memory before the database is back.
    leftOverAt = clock.now();
    logFailure(error);
  }

  return repeat(clock, CALL_EVERY, onFailure, callWhoeverIsWanted).stop;
}
