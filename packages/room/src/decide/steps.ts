import type { Happening } from '../events.ts';
import { evolve } from '../evolve/evolve.ts';
import type { Room } from '../room.ts';

/** What each step makes happen, each decided on the room as the steps before it leave it. */
export function inSteps(room: Room, ...steps: ((room: Room) => Happening[])[]): Happening[] {
  const all: Happening[] = [];
  let current = room;
  for (const step of steps) {
    const happenings = step(current);
    all.push(...happenings);
    current = happenings.reduce((before, happening) => evolve(before, { ...happening, at: room.movedAt }), current);
  }
  return all;
}
