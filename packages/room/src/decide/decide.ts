import type { Command, PlayerCommand } from '../commands.ts';
import type { Happening, RoomEvent } from '../events.ts';
import { playerById } from '../players.ts';
import { Refusal } from '../refusal.ts';
import type { Player, Room } from '../room.ts';
import { checkMove, layDown, makeMove } from './moves.ts';
import { deal, draw, HAND_RESULT, markReady, nextHand, resume } from './pauses.ts';
import { addBot, checkHost, join, leave, remove, rollCall, seatPlayer, start } from './seating.ts';
import { answerTakeBack, askTakeBack } from './take-backs.ts';

function say(room: Room, player: Player, { id, text, teamOnly }: PlayerCommand & { type: 'say' }): Happening[] {
  if (room.chat.some((message) => message.id === id && message.playerId === player.id)) return [];
  if (teamOnly && !room.settings.teamChat && room.table?.turn) {
    throw new Refusal('team-chat-off', 'This table allows no team chat during a hand.');
  }
  return [{ type: 'said', id, playerId: player.id, text, teamOnly }];
}

function decideForPlayer(room: Room, player: Player, command: PlayerCommand, random: () => number): Happening[] {
  switch (command.type) {
    case 'move':
      return makeMove(room, player, command.move);
    case 'draw':
      return draw(room, player, random);
    case 'deal':
      return deal(room, random);
    case 'acknowledge':
      return markReady(room, player, ['trick_acknowledgment']);
    case 'continue':
      return markReady(room, player, HAND_RESULT);
    case 'next-hand':
      return nextHand(room);
    case 'rematch':
      return markReady(room, player, ['finished']);
    case 'lay-down':
      return layDown(room, player);
    case 'ask-take-back':
      return askTakeBack(room, player);
    case 'answer-take-back':
      return answerTakeBack(room, player, command.agree);
    case 'say':
      return say(room, player, command);
    case 'seat':
      return seatPlayer(room, player, command.playerId, command.seat);
    case 'remove':
      return remove(room, player, command.playerId);
    case 'add-bot':
      return addBot(room, player, command.seat);
    case 'start':
      return start(room, player);
    case 'set-speed':
      checkHost(room, player, "set the table's speed");
      return room.settings.speed === command.speed ? [] : [{ type: 'speed-set', speed: command.speed }];
    case 'leave':
      return leave(room, player);
  }
}

function happeningsFor(room: Room, command: Command, random: () => number): Happening[] {
  const player = 'playerId' in command ? playerById(room, command.playerId) : undefined;
  switch (command.type) {
    case 'player':
      if (!player) throw new Refusal('not-your-seat', 'You have no seat at this table.');
      return decideForPlayer(room, player, command.command, random);
    case 'join':
      return join(room, command.name, command.visitor);
    case 'sign-in':
      return player?.owner?.account === null ? [{ ...command, type: 'signed-in' }] : [];
    case 'arrive':
      return player && player.presence !== 'present' ? [{ ...command, type: 'arrived' }] : [];
    case 'go-away':
      return player?.presence === 'present' ? [{ ...command, type: 'went-away' }] : [];
    case 'cover':
      return player?.presence === 'away' ? [{ ...command, type: 'covered' }] : [];
    case 'roll-call':
      return rollCall(room);
    case 'bot-move':
      checkMove(room, command.move);
      return [{ type: 'moved', move: command.move, byBot: true }];
    case 'deal':
      return deal(room, random);
    case 'resume':
      return resume(room);
    case 'drop-take-back':
      return room.takeBack ? [{ type: 'take-back-dropped' }] : [];
  }
}

/** What a command makes happen. No events means that it is already done. Throws a `Refusal` if it may not be. */
export function decide(room: Room, command: Command, now: number, random: () => number): RoomEvent[] {
  return happeningsFor(room, command, random).map((happening) => Object.assign(happening, { at: now }));
}
