import { randomDeal } from '@42/engine';
import type { Happening } from '../events.ts';
import { everyoneIsReady } from '../players.ts';
import { Refusal } from '../refusal.ts';
import { type Phase, type Player, phaseOf, type Room } from '../room.ts';
import { startMatch } from './seating.ts';

// Every client sends these, some of them late. Out of their phase they are already done, not wrong.

export const HAND_RESULT: readonly Phase[] = ['hand_complete', 'set'];

export function deal(room: Room, random: () => number): Happening[] {
  return phaseOf(room) === 'shuffling' ? [{ type: 'dealt', hands: randomDeal(random).hands }] : [];
}

export function draw(room: Room, player: Player, random: () => number): Happening[] {
  if (phaseOf(room) === 'shuffling' && room.table?.shaker !== player.seat) {
    throw new Refusal('not-the-shaker', 'Only the shuffler may pick a domino.');
  }
  return deal(room, random);
}

/** Ends the pause. After a match's result, that is the rematch. */
export function resume(room: Room): Happening[] {
  if (!room.pause) return [];
  return [phaseOf(room) === 'finished' ? startMatch(room.matchNumber) : { type: 'resumed' }];
}

export function markReady(room: Room, { id }: Player, during: readonly Phase[]): Happening[] {
  if (!room.pause || !during.includes(phaseOf(room)) || room.pause.ready.includes(id)) return [];
  return everyoneIsReady(room, [...room.pause.ready, id]) ? resume(room) : [{ type: 'readied', playerId: id }];
}

export const nextHand = (room: Room): Happening[] => (HAND_RESULT.includes(phaseOf(room)) ? resume(room) : []);
