import { seatAfter } from '@42/engine';
import type { UntimedEvent } from '../events.ts';
import { emptySeats, isAttended, isHost, isPresent, seatedHumans } from '../players.ts';
import { Refusal } from '../refusal.ts';
import { isInPlay, type Player, phaseOf, type Room, type StandingTable } from '../room.ts';
import { botsAt } from './bots.ts';
import { dropNoShows } from './play-now.ts';
import { checkIsUnreserved } from './reserved.ts';
import { inSteps } from './steps.ts';

function standingOf(room: Room): StandingTable {
  const { code, createdAt, openedWithBots, settings, kind, choices, booking } = room;
  const { players, hostId, joins, knockCount, matchNumber, position, tally, chat, keys, knocks } = room;
  const opening = { code, createdAt, openedWithBots, settings, kind, choices, booking };
  return { ...opening, players, hostId, joins, knockCount, matchNumber, position, tally, chat, keys, knocks };
}

/**
 * Every match starts here, whatever set it off. Anyone who has not asked to play becomes an onlooker, unless their
 * seat is reserved, and bots take the empty seats. The first shaker moves one seat on with each match.
 */
export function startMatch(room: Room, asker?: Player): UntimedEvent[] {
  const isLeftOut = ({ id, isReady }: Player) => !isReady && id !== asker?.id && room.terms.seating !== 'reserved';
  return inSteps(
    room,
    () => (room.matchNumber > 0 ? [{ type: 'recapped', standing: standingOf(room) }] : []),
    dropNoShows,
    (current) =>
      seatedHumans(current)
        .filter(isLeftOut)
        .map(({ id }) => ({ type: 'seated', playerId: id, seat: null })),
    (current) => [
      ...botsAt(emptySeats(current), current.players),
      { type: 'started', shaker: current.firstDeal?.shaker ?? seatAfter('north', current.matchNumber) },
    ],
  );
}

/** When the first match starts by itself, if its terms say that it does. */
export function startsAt(room: Room): number | null {
  if (room.matchNumber > 0) return null;
  const { terms, movedAt } = room;
  const people = seatedHumans(room);
  const isFull = emptySeats(room).length === 0;
  switch (terms.start) {
    case 'host':
      return null;
    case 'full':
      return isFull && people.length > 0 ? movedAt : null;
    case 'full-or-time':
      if (!people.some(isPresent)) return null;
      return isFull && people.every(isPresent) ? movedAt : terms.startsBy;
    case 'arrival':
      if (!people.some(({ isReady }) => isReady) || !isAttended(room)) return null;
      return people.every(({ isReady }) => isReady) ? movedAt : terms.startsBy;
  }
}

export function startIfDue(room: Room, now: number): UntimedEvent[] {
  const at = startsAt(room);
  return at !== null && at <= now ? startMatch(room) : [];
}

/** The host may start a match. So may anyone who has asked for one, if there is no host or they have waited long. */
export function mayStart(room: Room, player: Player): boolean {
  if (isInPlay(room) || room.pause || room.terms.seating === 'reserved') return false;
  if (room.terms.seating === 'unhosted') return !!player.seat && player.isReady;
  const hasPlayers = !!player.seat || seatedHumans(room).some(({ isReady }) => isReady);
  return hasPlayers && (isHost(room, player) || (player.isReady && room.isOverdue));
}

export function start(room: Room, asker: Player): UntimedEvent[] {
  checkIsUnreserved(room);
  if (isInPlay(room) || room.pause) return [];
  if (mayStart(room, asker)) return startMatch(room, asker);
  if (isHost(room, asker)) throw new Refusal('too-soon', 'Nobody has sat down to play yet.');
  throw new Refusal('not-the-host', 'Only the host can start the match.');
}

export function rematch(room: Room, asker: Player): UntimedEvent[] {
  checkIsUnreserved(room);
  if (!['waiting', 'finished'].includes(phaseOf(room)) || asker.isReady) return [];
  const isLast = seatedHumans(room).every((player) => player.isReady || player === asker);
  const isDue = isLast && room.matchNumber > 0 && emptySeats(room).length === 0;
  return isDue ? startMatch(room, asker) : [{ type: 'readied', playerId: asker.id }];
}
