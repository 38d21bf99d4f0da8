import { SEATS, type Seat, seatAfter } from '@42/engine';
import { ENTRY_VERSION, type Entry, type Happening, type Opened } from '../events.ts';
import { emptySeats, humans, playerAt, playerById, playersOf } from '../players.ts';
import { Refusal } from '../refusal.ts';
import { type Player, phaseOf, type Room, type Visitor } from '../room.ts';
import { BOT_SEATS } from '../settings.ts';

const BOT_NAMES = ['Pecan', 'Mesquite', 'Cedar', 'Yucca'];

export function botsAt(seats: readonly Seat[], seated: readonly Player[] = []): Happening[] {
  const names = BOT_NAMES.filter((name) => !seated.some((player) => player.name === name));
  return seats.map((seat, index) => ({ type: 'joined', name: names[index] ?? 'Bot', seat, owner: null }));
}

/** The first shake moves on one seat with each match. */
export const startMatch = (matchesPlayed: number): Happening => ({
  type: 'started',
  shaker: seatAfter('north', matchesPlayed),
});

export interface Opening extends Omit<Opened, 'type'> {
  readonly hostName: string;
  readonly visitor: Visitor;
}

/** The first entry of a new room. A mode that expects nobody else starts at once. */
export function openRoom({ hostName, visitor, ...opened }: Opening, now: number): Entry {
  const botSeats: readonly Seat[] = BOT_SEATS[opened.mode];
  const [seat = null, ...awaited] = SEATS.filter((candidate) => !botSeats.includes(candidate));
  const events: (Opened | Happening)[] = [
    { type: 'opened', ...opened },
    { type: 'joined', name: hostName, seat, owner: visitor },
    ...botsAt(botSeats),
    ...(awaited.length === 0 ? [startMatch(0)] : []),
  ];
  return { version: ENTRY_VERSION, seq: 1, events: events.map((event) => ({ ...event, at: now })) };
}

export const playerNamed = (room: Room, visitor: Visitor, name: string): Player | undefined =>
  playersOf(room, visitor).find((player) => player.name.toLowerCase() === name.toLowerCase());

const startIfFilled = (room: Room): Happening[] =>
  room.startsWhenFull && emptySeats(room).length === 1 ? [startMatch(0)] : [];

export function join(room: Room, name: string, visitor: Visitor): Happening[] {
  if (playerNamed(room, visitor, name)) return [];
  if (!room.hostId || phaseOf(room) === 'finished') throw new Refusal('room-finished', 'This game has finished.');
  const [seat] = emptySeats(room);
  if (!seat) throw new Refusal('room-full', 'This room is full.');
  return [{ type: 'joined', name, seat, owner: visitor }, ...startIfFilled(room)];
}

export function checkHost(room: Room, player: Player, deed: string): void {
  if (room.hostId !== player.id) throw new Refusal('not-the-host', `Only the host can ${deed}.`);
}

function checkWaiting(room: Room): void {
  if (room.match) throw new Refusal('already-started', 'The match has started, so the seats are fixed.');
}

export function seatPlayer(room: Room, asker: Player, playerId: string, seat: Seat): Happening[] {
  const [mover, sitter] = [playerById(room, playerId), playerAt(room, seat)];
  if (!mover) throw new Refusal('no-such-player', 'That player is not at this table.');
  if (mover === sitter) return [];
  checkWaiting(room);
  if (mover !== asker) checkHost(room, asker, 'move other players');
  if (sitter?.owner && room.hostId !== asker.id) throw new Refusal('seat-taken', `${sitter.name} has that seat.`);
  return [{ type: 'seated', playerId, seat }];
}

export function addBot(room: Room, asker: Player, seat: Seat): Happening[] {
  checkHost(room, asker, 'add a bot');
  const sitter = playerAt(room, seat);
  if (sitter?.owner) throw new Refusal('seat-taken', `${sitter.name} has that seat.`);
  return sitter ? [] : [...botsAt([seat], room.players), ...startIfFilled(room)];
}

export function remove(room: Room, asker: Player, playerId: string): Happening[] {
  checkHost(room, asker, 'remove a player');
  if (!playerById(room, playerId)) return [];
  checkWaiting(room);
  return [{ type: 'left', playerId }];
}

export function start(room: Room, asker: Player): Happening[] {
  checkHost(room, asker, 'start the match');
  return room.match ? [] : [...botsAt(emptySeats(room), room.players), startMatch(0)];
}

/** Once the match has started, a bot takes the seat for good. */
export function leave(room: Room, { id, seat }: Player): Happening[] {
  return [{ type: 'left', playerId: id }, ...(room.match && seat ? botsAt([seat], room.players) : [])];
}

export const rollCall = (room: Room): Happening[] =>
  humans(room).some(({ presence }) => presence !== 'away') ? [{ type: 'roll-called' }] : [];
