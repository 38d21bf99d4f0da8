import type { HostChoice, PlayerCommand } from '../commands.ts';
import type { UntimedEvent } from '../events.ts';
import { hasStrangers, isBot, isHost, isHosted, playerAt, playerById } from '../players.ts';
import { byTheRules, Refusal } from '../refusal.ts';
import { isInPlay, type Player, type Room } from '../room.ts';
import { settingsFor } from '../settings.ts';
import { termsFor } from '../terms.ts';
import { noBotAt } from './bots.ts';
import { checkIsUnreserved } from './reserved.ts';

export function checkHost(room: Room, player: Player, action: string): void {
  checkIsUnreserved(room);
  if (!isHosted(room)) throw new Refusal('not-the-host', `A table of Play Now has no host, so nobody can ${action}.`);
  if (!isHost(room, player)) throw new Refusal('not-the-host', `Only the host can ${action}.`);
}

export function checkBetweenMatches(room: Room, fixed: 'seats' | 'rules' | "bots' levels"): void {
  if (isInPlay(room)) throw new Refusal('already-started', `The match has started, so the ${fixed} are fixed.`);
}

export function namedPlayer(room: Room, playerId: string): Player {
  const player = playerById(room, playerId);
  if (!player) throw new Refusal('no-such-player', 'That player is not at this table.');
  return player;
}

export function setRules(room: Room, host: Player, choice: PlayerCommand & { type: 'set-rules' }): UntimedEvent[] {
  checkHost(room, host, 'change the rules');
  checkBetweenMatches(room, 'rules');
  const settings = { ...byTheRules(() => settingsFor(choice.rules, choice.difficulty)), speed: room.settings.speed };
  return [{ type: 'rules-set', playerId: host.id, settings }];
}

export function setLevel(
  room: Room,
  host: Player,
  { seat, level }: PlayerCommand & { type: 'set-level' },
): UntimedEvent[] {
  checkHost(room, host, "set a bot's level");
  checkBetweenMatches(room, "bots' levels");
  const sitter = playerAt(room, seat);
  if (!sitter || !isBot(sitter)) throw noBotAt(seat);
  return sitter.level === level ? [] : [{ type: 'level-set', seat, level }];
}

export function setClock(room: Room, host: Player, turnSeconds: number | null): UntimedEvent[] {
  checkHost(room, host, 'set the turn clock');
  return room.terms.turnSeconds === turnSeconds ? [] : [{ type: 'clock-set', playerId: host.id, turnSeconds }];
}

export function setListed(room: Room, host: Player, isListed: boolean): UntimedEvent[] {
  checkHost(room, host, 'list the table');
  const isDone = (room.terms.finding === 'list') === isListed || room.terms.seating !== 'hosted';
  return isDone ? [] : [{ type: 'listed', playerId: host.id, isListed }];
}

export function choose(room: Room, host: Player, choice: HostChoice): UntimedEvent[] {
  checkHost(room, host, 'change how the table is run');
  if (room.choices[choice.name] === choice.value) return [];
  const terms = termsFor(room.kind, { ...room.choices, [choice.name]: choice.value }, hasStrangers(room));
  if (terms[choice.name] !== choice.value) {
    throw new Refusal('invalid-action', 'That can be chosen only at a private table.');
  }
  return [{ type: 'chose', playerId: host.id, choice }];
}
