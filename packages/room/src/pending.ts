import type { Seat } from '@42/engine';
import type { Timeout } from './commands.ts';
import { everyoneIsReady, humans, isPlayedByBot, playerAt, presentHumans } from './players.ts';
import type { Pause, Room } from './room.ts';
import { SPEEDS } from './settings.ts';
import { trickPause } from './trick-pause.ts';

/** Pauses that let people follow the game, in milliseconds. The pace and the table's speed scale them. */
const FOR_SHOW = { botTurn: 900, shuffle: 2500, shuffleWithDraw: 4500, demoResult: 4000 };

/** How long the table waits for a person. Nothing scales these. */
export const PATIENCE = { absence: 20_000, stragglers: 15_000, takeBack: 20_000 };

export interface Pending {
  readonly at: number;
  readonly task: Timeout | { readonly type: 'bot-turn' };
}

/** The seat that a bot is to play next. It is known during a pause too, so that the bot can think ahead. */
export function botToMove(room: Room): Seat | undefined {
  const player = playerAt(room, room.table?.turn);
  return player?.seat && isPlayedByBot(player) && presentHumans(room).length > 0 ? player.seat : undefined;
}

const waitsForLead = (room: Room): boolean => room.pause?.kind === 'trick' && !!room.table?.turn && !botToMove(room);

const trickGatheredAt = (room: Room, pace: number): number => room.movedAt + trickPause(room.settings, pace);

/** Whether the screens have ended a trick's pause that no timer of the room's was set for. */
export const isPauseOverdue = (room: Room, now: number, pace: number): boolean =>
  waitsForLead(room) && trickGatheredAt(room, pace) <= now;

function endOfPause(room: Room, pause: Pause, pace: number, after: (pause: number) => number): number | undefined {
  if (everyoneIsReady(room, pause.ready)) return room.movedAt;
  if (pause.kind === 'trick') return waitsForLead(room) ? undefined : trickGatheredAt(room, pace);
  if (pause.firstReadyAt !== null) return pause.firstReadyAt + PATIENCE.stragglers;
  return room.mode === 'auto_play' && !room.table?.winner ? after(FOR_SHOW.demoResult) : undefined;
}

function nextInPlay(room: Room, pace: number): Pending | undefined {
  const after = (pause: number) => room.movedAt + pause * pace * SPEEDS[room.settings.speed];
  if (room.takeBack) return { at: room.takeBack.at + PATIENCE.takeBack, task: { type: 'drop-take-back' } };
  if (room.pause) {
    const at = endOfPause(room, room.pause, pace, after);
    return at === undefined ? undefined : { at, task: { type: 'resume' } };
  }
  if (room.table?.phase === 'dealing') {
    const shaker = playerAt(room, room.table.shaker);
    const canDraw = shaker && !isPlayedByBot(shaker);
    return { at: after(canDraw ? FOR_SHOW.shuffleWithDraw : FOR_SHOW.shuffle), task: { type: 'deal' } };
  }
  return botToMove(room) && { at: after(FOR_SHOW.botTurn), task: { type: 'bot-turn' } };
}

/** What is due next, and when. A table with nobody present just waits. */
export function pending(room: Room, pace = 1): Pending | undefined {
  if (presentHumans(room).length === 0) return undefined;
  let next = nextInPlay(room, pace);
  for (const { id, presence, awaySince } of humans(room)) {
    const at = awaySince + PATIENCE.absence;
    if (presence === 'away' && (!next || at < next.at)) next = { at, task: { type: 'cover', playerId: id } };
  }
  return next;
}
