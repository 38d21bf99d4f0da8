import type { Seat } from '@42/engine';
import type { UntimedEvent } from '../events.ts';
import { hasGone, humans, isBot, isHost, isPresent, isSameName, playerAt, playerById, playersOf } from '../players.ts';
import { Refusal } from '../refusal.ts';
import { isInPlay, type Player, type Room } from '../room.ts';
import { botsAt } from './bots.ts';
import { dropQuietly } from './drop-quietly.ts';
import { checkBetweenMatches, checkHost, namedPlayer } from './hosting.ts';
import { checkIsUnreserved } from './reserved.ts';
import { askForSeat, seatTaken, sitDown } from './seat-requests.ts';

export function checkIsUnseated(room: Room, person: string): void {
  const seated = playersOf(room, person).find(({ seat }) => seat);
  if (seated) throw new Refusal('already-seated', `This device already has a seat at this table, as ${seated.name}.`);
}

/** Refuses a name that another person has. An onlooker who has gone gives theirs up. */
export function freeName(room: Room, name: string, forPlayer?: Player): UntimedEvent[] {
  const holder = humans(room).find((other) => other !== forPlayer && isSameName(other.name, name));
  if (!holder) return [];
  if (hasGone(room, holder)) return dropQuietly([holder]);
  throw new Refusal(
    'name-taken',
    `${holder.name} is at this table already. Please add an initial, or use another name.`,
  );
}

export const changeName = (room: Room, player: Player, name: string): UntimedEvent[] =>
  player.name === name ? [] : [...freeName(room, name, player), { type: 'renamed', playerId: player.id, name }];

export function seatPlayer(room: Room, asker: Player, playerId: string, seat: Seat | null): UntimedEvent[] {
  if (room.terms.seating === 'bots-only') throw new Refusal('room-full', 'Only bots sit at this table.');
  checkIsUnreserved(room);
  const mover = namedPlayer(room, playerId);
  const sitter = playerAt(room, seat);
  const mayDisplace = isHost(room, asker) && !isInPlay(room) && !!sitter && !isBot(sitter);
  if (mover === asker && !mover.seat && !mayDisplace) return askForSeat(room, mover, seat);
  if (mover.seat === seat) return [];
  checkBetweenMatches(room, 'seats');
  if (mover !== asker) checkHost(room, asker, 'move other players');
  if (sitter && !isBot(sitter) && !mayDisplace) throw seatTaken(sitter);
  // Nobody is asked whether they are ready for the first match, so being given a seat counts as being ready.
  const isToPlay = seat && !mover.seat && (mover === asker || room.matchNumber === 0);
  return isToPlay ? sitDown(room, playerId, seat) : [{ type: 'seated', playerId, seat }];
}

export const unseat = (room: Room, player: Player | undefined): UntimedEvent[] =>
  player?.seat && !isInPlay(room) && room.terms.seating !== 'reserved'
    ? [{ type: 'seated', playerId: player.id, seat: null }]
    : [];

/** Whether a match is in play that all its players have left. */
export const isAbandoned = (room: Room): boolean =>
  isInPlay(room) && room.terms.seating !== 'bots-only' && room.players.every((player) => !player.seat || isBot(player));

/** Drops a match that all its players have left, as soon as someone else is there to use the table. */
export function dropMatch(room: Room): UntimedEvent[] {
  if (!isAbandoned(room) || !humans(room).some(isPresent)) return [];
  const standIns = room.departures.flatMap(({ player }) => playerAt(room, player.seat)?.id ?? []);
  return [
    { type: 'match-dropped' },
    ...[...new Set(standIns)].map((playerId) => ({ type: 'left', playerId }) as const),
  ];
}

export function addBot(room: Room, asker: Player, seat: Seat): UntimedEvent[] {
  checkHost(room, asker, 'add a bot');
  const sitter = playerAt(room, seat);
  if (sitter && !isBot(sitter)) throw seatTaken(sitter);
  return sitter ? [] : botsAt([seat], room.players);
}

export function remove(room: Room, asker: Player, playerId: string): UntimedEvent[] {
  checkHost(room, asker, 'remove a player');
  const player = playerById(room, playerId);
  if (player?.seat) checkBetweenMatches(room, 'seats');
  return player ? [{ type: 'left', playerId, ...(player !== asker && { removedBy: asker.name }) }] : [];
}

/** Removes the player. If a match is in play, a bot takes the seat and finishes it. */
export const vacate = (room: Room, { id, seat }: Player): UntimedEvent[] => [
  { type: 'left', playerId: id },
  ...(isInPlay(room) && seat ? botsAt([seat], room.players) : []),
];

/** A player cannot give up a reserved seat before the match ends. They only count as away. */
export const leave = (room: Room, player: Player): UntimedEvent[] =>
  player.seat && room.terms.seating === 'reserved' && !room.publicView?.winner ? [] : vacate(room, player);
