import type { EventOf } from '../events.ts';
import { hasStrangers, hostOf, humans, isBot, playerById } from '../players.ts';
import type { Room } from '../room.ts';
import { termsFor } from '../terms.ts';
import { changePlayers } from './change-players.ts';
import { withNews } from './chat.ts';
import { waitingAgain } from './progress.ts';

/** When the host leaves, the role goes to whoever has been here longest, seated people first. */
function withHost(room: Room): Room {
  if (hostOf(room)) return room;
  const people = humans(room);
  const successor = people.find(({ seat }) => seat) ?? people.find(({ presence }) => presence !== 'gone');
  return { ...room, hostId: successor?.id ?? null, hostRequest: null };
}

/** Works out again what follows from a room's kind, choices and players. */
export function withTermsAndHost(room: Omit<Room, 'terms'>): Room {
  return withHost({ ...room, terms: termsFor(room.kind, room.choices, hasStrangers(room)) });
}

export function rulesSet(room: Room, { playerId, settings, at }: EventOf<'rules-set'>): Room {
  // A bot keeps a level of its own until the table's is changed.
  const level = settings.difficulty;
  const isNew = level !== room.settings.difficulty;
  const next = changePlayers({ ...room, settings }, (player) => isNew && isBot(player) && { level });
  return withNews(next, playerById(room, playerId), { type: 'changed-rules' }, at);
}

export function clockSet(room: Room, { playerId, turnSeconds, at }: EventOf<'clock-set'>): Room {
  const next = waitingAgain({ ...room, choices: { ...room.choices, turnSeconds } }, at);
  return withNews(next, playerById(room, playerId), { type: 'set-clock', turnSeconds }, at);
}

export function listingChanged(room: Room, { playerId, isListed, at }: EventOf<'listed'>): Room {
  // Release 2 let a demo be listed, to no effect.
  if (room.terms.seating !== 'hosted') return room;
  const next: Room = { ...room, kind: isListed ? 'open' : 'private' };
  return withNews(next, playerById(room, playerId), { type: 'listed', isListed }, at);
}

export function chose(room: Room, { playerId, choice, at }: EventOf<'chose'>): Room {
  const next = { ...room, choices: { ...room.choices, [choice.name]: choice.value } };
  return withNews(next, playerById(room, playerId), { type: 'chose', choice }, at);
}

export const hostAsked = (room: Room, { playerId, at }: EventOf<'host-asked'>): Room =>
  withNews({ ...room, hostRequest: { playerId, at } }, playerById(room, playerId), { type: 'asked-to-host' }, at);

export const hostPassed = (room: Room, { playerId, at }: EventOf<'host-passed'>): Room =>
  withNews({ ...room, hostId: playerId, hostRequest: null }, playerById(room, playerId), { type: 'became-host' }, at);
