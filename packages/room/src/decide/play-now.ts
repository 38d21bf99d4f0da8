import type { Command } from '../commands.ts';
import type { UntimedEvent } from '../events.ts';
import { PATIENCE } from '../patience.ts';
import { isAttended, isPresent, isSameName, playerAt, playerById, playersOf, seatedHumans } from '../players.ts';
import { Refusal } from '../refusal.ts';
import { isInPlay, type Player, type Room } from '../room.ts';
import { leave } from './seating.ts';
import { inSteps } from './steps.ts';

/** Until when a table of Play Now waits for company, if it does. */
export const fillsAt = ({ terms, matchNumber }: Room): number | null =>
  terms.start === 'full-or-time' && matchNumber === 0 ? terms.startsBy : null;

/** Strangers cannot be asked to add an initial, so a second Bob is "Bob 2". */
function uniqueName({ players }: Room, name: string): string {
  const names = [name, ...players.map((_, index) => `${name} ${index + 2}`)];
  return names.find((each) => !players.some((other) => isSameName(other.name, each))) ?? name;
}

export function matchUp(room: Room, { seekers }: Command & { type: 'match-up' }): UntimedEvent[] {
  const newcomers = seekers.filter(({ person }) => playersOf(room, person).length === 0);
  if (newcomers.some(({ seat }) => fillsAt(room) === null || playerAt(room, seat))) {
    throw new Refusal('room-full', 'That table has just filled. Please try again.');
  }
  const sought = seekers.length > 1 ? 'as-pair' : 'alone';
  return inSteps(
    room,
    ...newcomers.map(({ person, name, seat }) => (current: Room): UntimedEvent[] => [
      { type: 'joined', name: uniqueName(current, name), seat, person, sought },
    ]),
  );
}

/** Removes the players who have gone before a table of Play Now starts. */
export const dropNoShows = (room: Room): UntimedEvent[] =>
  seatedHumans(room).flatMap((player) => (fillsAt(room) === null || isPresent(player) ? [] : leave(room, player)));

/** When a stranger who has gone loses their seat. A match that everyone has gone from waits for them all. */
export function dismissedAt(room: Room, { seat, presence, awaySince }: Player): number | null {
  if (!seat || presence === 'present') return null;
  if (fillsAt(room) !== null) return awaySince + PATIENCE.noShow;
  return isInPlay(room) && room.terms.absence === 'forfeit' && isAttended(room) ? awaySince + PATIENCE.deserter : null;
}

export function dismiss(room: Room, playerId: string): UntimedEvent[] {
  const player = playerById(room, playerId);
  return player && player.presence !== 'present' ? leave(room, player) : [];
}
