// How a seat reaches another device: by a key that its player cut, or by a knock that somebody answers.
import type { DoorCommand } from '../commands.ts';
import type { EventOf, UntimedEvent } from '../events.ts';
import { PATIENCE } from '../patience.ts';
import { isBot, isPresent, playerById, playerFor, playersOf, seatedHumans } from '../players.ts';
import { Refusal } from '../refusal.ts';
import type { Knock, Player, Room } from '../room.ts';
import { dropQuietly } from './drop-quietly.ts';
import { namedPlayer } from './hosting.ts';
import { checkIsUnreserved } from './reserved.ts';
import { checkIsUnseated } from './seating.ts';

/** A key or a knock must not give one person two seats, or show them a second hand of the same deal. */
function checkHasNoSeat(room: Room, person: string, playerId: string): void {
  checkIsUnseated(room, person);
  const { turn, results } = room.publicView ?? {};
  const wanted = playerById(room, playerId)?.seat;
  const hasLeft = room.departures.some(
    ({ player, hand }) => hand === results?.length && player.people.includes(person),
  );
  const wasPutOut = room.putOut.some(
    (each) => each.hand === results?.length && each.person === person && each.seat !== wanted,
  );
  if (turn && (hasLeft || wasPutOut)) {
    throw new Refusal('already-seated', 'This device has seen other dominoes of this hand. Try again after it.');
  }
}

/** Lets a person act as an existing player. If that person was watching as an onlooker, the onlooker is removed. */
function letIn(room: Room, entry: Omit<EventOf<'let-in'>, 'type' | 'at'>): UntimedEvent[] {
  checkHasNoSeat(room, entry.person, entry.playerId);
  const onlookers = playersOf(room, entry.person);
  return [...dropQuietly(onlookers), { type: 'let-in', ...entry }];
}

export function useKey(room: Room, { person, digest }: DoorCommand & { type: 'use-key' }, now: number): UntimedEvent[] {
  const refusal = (reason: string) =>
    new Refusal('bad-seat-key', `That seat key ${reason}. Make a new one at your seat.`);
  const key = room.keys.find((each) => each.digest === digest);
  if (!key) throw refusal('is not for a seat at this table');
  if (namedPlayer(room, key.playerId).people.includes(person)) return [];
  if (key.usedBy) throw refusal('has been used');
  if (now >= key.at + PATIENCE.door) throw refusal('has expired');
  return letIn(room, { playerId: key.playerId, person, digest });
}

export function knockAtDoor(room: Room, { person, playerId }: DoorCommand & { type: 'knock' }): UntimedEvent[] {
  checkIsUnreserved(room);
  if (room.terms.devices !== 'key-or-knock') {
    throw new Refusal('not-your-seat', 'Among strangers a seat moves only by signing in, or by its seat key.');
  }
  const player = namedPlayer(room, playerId);
  if (isBot(player) || !player.seat) throw new Refusal('no-such-player', `${player.name} has no seat to give back.`);
  if (player.people.includes(person)) return [];
  checkHasNoSeat(room, person, playerId);
  const isWaiting = room.knocks.some((each) => each.person === person && each.playerId === playerId && !each.isRefused);
  return isWaiting ? [] : [{ type: 'knocked', playerId, person }];
}

/**
 * Nobody else answers for a player who is at the table. For one who is away the host answers, or anyone
 * seated if the host is away too or only watching.
 */
export function mayAnswer(room: Room, player: Player, { playerId, isRefused }: Knock): boolean {
  if (isRefused) return false;
  if (player.id === playerId) return true;
  if (room.terms.devices !== 'key-or-knock' || playerById(room, playerId)?.presence === 'present') return false;
  const others = seatedHumans(room).filter(({ id }) => id !== playerId);
  // Between matches anyone can sit down unasked, so those who played the last match answer if there are any.
  const regulars = others.filter(({ id }) => Object.values(room.finishers ?? {}).some((each) => each.id === id));
  const answerers = regulars.length > 0 ? regulars : others;
  const host = answerers.find((each) => each.id === room.hostId && isPresent(each));
  return host ? host === player : answerers.includes(player);
}

/** A device can put out those that were let in after it, so whoever came first can never be put out. */
export function devicesToPutOut({ people }: Player, person: string, whom: 'self' | 'later'): readonly string[] {
  const place = people.indexOf(person);
  if (whom === 'later') return people.slice(place + 1);
  return place > 0 ? [person] : [];
}

export function evict(room: Room, { person, whom }: DoorCommand & { type: 'put-out' }): UntimedEvent[] {
  const player = playerFor(room, { person });
  if (!player) return [];
  const people = devicesToPutOut(player, person, whom);
  return people.length > 0 ? [{ type: 'put-out', playerId: player.id, people }] : [];
}

export function answerKnock(room: Room, player: Player, number: number, admit: boolean): UntimedEvent[] {
  const heard = room.knocks.find((each) => each.number === number && !each.isRefused);
  if (!heard) return [];
  if (!mayAnswer(room, player, heard))
    throw new Refusal('not-the-host', 'Somebody else at the table has to answer this knock.');
  return admit ? letIn(room, { playerId: heard.playerId, person: heard.person }) : [{ type: 'knock-refused', number }];
}
