import { type Changes, roomChanges } from '@42/protocol';
import type { RoomHost } from '@42/room';

export interface Watcher {
  /** Null for an onlooker. */
  readonly playerId: string | null;
  send(changes: Changes): void;
}

export type Audience = Set<Watcher>;

/** Whoever is put in the set is sent every change to their view of the room. */
export function audienceOf(host: RoomHost): Audience {
  const audience: Audience = new Set();
  host.subscribe((room, before) => {
    if (audience.size === 0) return;
    const changesFor = roomChanges(before, room);
    for (const { playerId, send } of audience) {
      const changes = changesFor(playerId);
      if (changes !== undefined) send(changes);
    }
  });
  return audience;
}
