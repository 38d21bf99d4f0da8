import type { Command } from '../commands.ts';
import type { RoomEvent, UntimedEvent } from '../events.ts';
import { playerById } from '../players.ts';
import { noSeat } from '../refusal.ts';
import type { Room } from '../room.ts';
import { passHost, rollCall, runOutClock } from './absence.ts';
import { evict, knockAtDoor, useKey } from './door.ts';
import { enterRoom, join, merge } from './entering.ts';
import { decideForPlayer } from './for-player.ts';
import { checkMove, playForced } from './moves.ts';
import { deal, resume } from './pauses.ts';
import { dismiss, matchUp } from './play-now.ts';
import { callOff, checkIsUnreserved, reserve } from './reserved.ts';
import { fillSeats } from './seat-requests.ts';
import { dropMatch, unseat, vacate } from './seating.ts';
import { startIfDue } from './starting.ts';
import { inSteps } from './steps.ts';
import { settleTakeBack } from './take-backs.ts';

function eventsFor(room: Room, command: Command, now: number, random: () => number): UntimedEvent[] {
  const player = 'playerId' in command ? playerById(room, command.playerId) : undefined;
  switch (command.type) {
    case 'player':
      if (!player) throw noSeat();
      if (!player.isIdle) return decideForPlayer(room, player, command, random);
      return inSteps(
        room,
        () => [{ type: 'idled', playerId: player.id, isIdle: false }],
        (back) => eventsFor(back, command, now, random),
      );
    case 'enter':
      return enterRoom(room, command);
    case 'join':
      return join(room, command);
    case 'merge':
      return merge(room, command);
    case 'cut-key':
      if (!player?.seat) throw noSeat();
      if (room.terms.devices === 'none') checkIsUnreserved(room);
      return [{ ...command, type: 'key-cut' }];
    case 'use-key':
      return useKey(room, command, now);
    case 'knock':
      return knockAtDoor(room, command);
    case 'put-out':
      return evict(room, command);
    case 'drop-knock':
      return [{ ...command, type: 'knock-dropped' }];
    case 'arrive':
      return player && player.presence !== 'present' ? [{ ...command, type: 'arrived' }] : [];
    case 'go-away':
      return player?.presence === 'present' ? [{ ...command, type: 'went-away' }] : [];
    case 'mark-gone':
      return player?.presence === 'away' ? [{ ...command, type: 'marked-gone' }] : [];
    case 'roll-call':
      return rollCall(room);
    case 'bot-move':
      checkMove(room, command.move);
      return [{ type: 'moved', move: command.move, byBot: true }];
    case 'deal':
      return deal(room, random);
    case 'resume':
      return resume(room);
    case 'settle-take-back':
      return settleTakeBack(room);
    case 'fill-seats':
      return fillSeats(room);
    case 'begin':
      return startIfDue(room, now);
    case 'unseat':
      return unseat(room, player);
    case 'reserve':
      return reserve(room, command);
    case 'call-off':
      return callOff(room);
    case 'match-up':
      return matchUp(room, command);
    case 'move-on':
      return room.nextRoom === command.code ? [] : [{ ...command, type: 'moved-on' }];
    case 'dismiss':
      return dismiss(room, command.playerId);
    case 'forfeit':
      return player ? vacate(room, player) : [];
    case 'drop-match':
      return dropMatch(room);
    case 'lose-patience':
      return [{ type: 'patience-lost' }];
    case 'call-time':
      return runOutClock(room);
    case 'play-forced':
      return playForced(room);
    case 'pass-host':
      return passHost(room);
  }
}

/**
 * Turns a command into events, as in event sourcing. Commands are idempotent: one that is already done yields no
 * events. Throws a `Refusal` if the command is not allowed.
 */
export function decide(room: Room, command: Command, now: number, random: () => number): RoomEvent[] {
  const decided = eventsFor(room, command, now, random);
  // Whoever fills the table is answered with a match that has started.
  const mayStartFirstMatch = room.matchNumber === 0 && decided.length > 0;
  const events = mayStartFirstMatch
    ? inSteps(
        room,
        () => decided,
        (after) => startIfDue(after, now),
      )
    : decided;
  return events.map((event) => ({ at: now, ...event }));
}
