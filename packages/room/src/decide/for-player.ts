import type { PlayerCommand } from '../commands.ts';
import type { UntimedEvent } from '../events.ts';
import { noSeat, Refusal } from '../refusal.ts';
import type { Player, Room } from '../room.ts';
import { askToHost, standIn } from './absence.ts';
import { answerKnock } from './door.ts';
import { checkHost, choose, setClock, setLevel, setListed, setRules } from './hosting.ts';
import { layDown, makeMove } from './moves.ts';
import { deal, drawFromPool, markReady, nextHand } from './pauses.ts';
import { rotate } from './rotation.ts';
import { answerSeat } from './seat-requests.ts';
import { addBot, changeName, leave, remove, seatPlayer } from './seating.ts';
import { rematch, start } from './starting.ts';
import { answerTakeBack, askTakeBack } from './take-backs.ts';

/** Commands that answer something that the table was waiting for. If the table has moved on, they are ignored. */
const ANSWERS: ReadonlySet<PlayerCommand['type']> = new Set([
  'draw',
  'deal',
  'acknowledge',
  'continue',
  'next-hand',
  'rematch',
  'answer-take-back',
  'stand-in',
]);

export const mayWhisper = ({ settings, terms, publicView }: Room, { seat }: Player): boolean =>
  !!seat && (!publicView?.turn || (settings.teamChat && terms.talk === 'free'));

function say(room: Room, player: Player, { id, text, teamOnly }: PlayerCommand & { type: 'say' }): UntimedEvent[] {
  if (room.chat.some((line) => line.id === id && line.playerId === player.id)) return [];
  if (teamOnly && !player.seat) throw new Refusal('team-chat-off', 'An onlooker has no team to write to.');
  if (teamOnly && !mayWhisper(room, player)) {
    throw new Refusal('team-chat-off', 'This table allows no team chat during a hand.');
  }
  return [{ type: 'said', id, playerId: player.id, text, teamOnly }];
}

export function decideForPlayer(
  room: Room,
  player: Player,
  { command, position }: { readonly command: PlayerCommand; readonly position?: number },
  random: () => number,
): UntimedEvent[] {
  if (ANSWERS.has(command.type) && !player.seat && room.terms.seating !== 'bots-only') {
    throw noSeat();
  }
  const hasMovedOn = position !== undefined && position !== room.position;
  if (hasMovedOn && (ANSWERS.has(command.type) || command.type === 'start')) return [];
  switch (command.type) {
    case 'move':
      return makeMove(room, player, command.move, position);
    case 'draw':
      return drawFromPool(room, player, random);
    case 'deal':
      return deal(room, random);
    case 'acknowledge':
      return markReady(room, player, 'trick');
    case 'continue':
      return markReady(room, player, 'result');
    case 'next-hand':
      return nextHand(room);
    case 'rematch':
      return rematch(room, player);
    case 'lay-down':
      return layDown(room, player, position);
    case 'ask-take-back':
      return askTakeBack(room, player, position);
    case 'answer-take-back':
      return answerTakeBack(room, player, command.agree);
    case 'say':
      return say(room, player, command);
    case 'rename':
      return changeName(room, player, command.name);
    case 'seat':
      return seatPlayer(room, player, command.playerId, command.seat);
    case 'answer-seat':
      return answerSeat(room, player, command.playerId, command.agree);
    case 'rotate':
      return rotate(room, player, command.out);
    case 'remove':
      return remove(room, player, command.playerId);
    case 'add-bot':
      return addBot(room, player, command.seat);
    case 'start':
      return start(room, player);
    case 'set-rules':
      return setRules(room, player, command);
    case 'set-level':
      return setLevel(room, player, command);
    case 'set-speed':
      checkHost(room, player, "set the table's speed");
      return room.settings.speed === command.speed ? [] : [{ type: 'speed-set', speed: command.speed }];
    case 'set-clock':
      return setClock(room, player, command.turnSeconds);
    case 'set-listed':
      return setListed(room, player, command.isListed);
    case 'choose':
      return choose(room, player, command.choice);
    case 'ask-to-host':
      return askToHost(room, player);
    case 'stand-in':
      return standIn(room, command.playerId);
    case 'come-back':
      return [];
    case 'answer-knock':
      return answerKnock(room, player, command.number, command.admit);
    case 'leave':
      return leave(room, player);
  }
}
