// What the others can do about someone who is away or does not move.
import type { UntimedEvent } from '../events.ts';
import { MISSED_TURNS_ALLOWED } from '../patience.ts';
import { hostOf, humans, isHosted, isPlayedByBot, playerAt } from '../players.ts';
import { Refusal } from '../refusal.ts';
import { isInPlay, type Player, type Room } from '../room.ts';
import { namedPlayer } from './hosting.ts';

/** The person whose turn it is, if they keep the others waiting. */
export function overduePlayer(room: Room): Player | undefined {
  const mover = playerAt(room, room.publicView?.turn);
  if (!mover || isPlayedByBot(room, mover)) return undefined;
  const isAway = mover.presence !== 'present' && room.terms.absence === 'wait';
  return room.isOverdue || isAway ? mover : undefined;
}

export function standIn(room: Room, playerId: string): UntimedEvent[] {
  const player = namedPlayer(room, playerId);
  if (isPlayedByBot(room, player)) return [];
  if (room.terms.standIn === 'never') {
    throw new Refusal('table-reserved', `At this table no bot plays for ${player.name}, however long they take.`);
  }
  if (overduePlayer(room) !== player) {
    throw new Refusal('too-soon', `The table has not been waiting long for ${player.name}.`);
  }
  return [{ type: 'idled', playerId, isIdle: true }];
}

export function runOutClock(room: Room): UntimedEvent[] {
  const mover = playerAt(room, room.publicView?.turn);
  if (!mover) return [];
  const isLastChance = (mover.missedTurns ?? 0) + 1 >= MISSED_TURNS_ALLOWED;
  const playsOn: UntimedEvent[] = isLastChance ? [{ type: 'idled', playerId: mover.id, isIdle: true }] : [];
  return [{ type: 'time-called' }, ...playsOn];
}

export const mayAskToHost = (room: Room, player: Player): boolean =>
  isHosted(room) &&
  !room.hostRequest &&
  player.id !== room.hostId &&
  hostOf(room)?.presence !== 'present' &&
  (!!player.seat || !isInPlay(room));

/** The host has a while to come back, and the role passes to the asker only if they do not. */
export function askToHost(room: Room, player: Player): UntimedEvent[] {
  if (room.hostRequest) return [];
  if (!mayAskToHost(room, player)) {
    throw new Refusal('not-the-host', 'Only a player can ask to go on without the host, and only while they are away.');
  }
  return [{ type: 'host-asked', playerId: player.id }];
}

export const passHost = ({ hostRequest }: Room): UntimedEvent[] =>
  hostRequest ? [{ type: 'host-passed', playerId: hostRequest.playerId }] : [];

export const rollCall = (room: Room): UntimedEvent[] =>
  humans(room).some(({ seat, presence }) => presence === 'present' || (presence === 'gone' && seat))
    ? [{ type: 'roll-called' }]
    : [];
