import { type Changes, changesBetween } from '@42/protocol';
import { type PacedView, type Player, roomView } from '@42/room';
import { type Observable, observable } from '@trpc/server/observable';
import type { Watcher } from './audience.ts';
import type { LiveRoom } from './live-rooms.ts';
import { attendeeFor } from './seats.ts';

/** One viewer's whole view, and then what changes in it. A generator would cost each viewer several promises a move. */
export function watch(
  { host, attendance, audience }: LiveRoom,
  viewer: Player | undefined,
  pace: number,
): Observable<Changes, never> {
  return observable(({ next }) => {
    const attendee = attendeeFor(host.room, viewer);
    const release = attendee ? attendance.hold(attendee) : undefined;
    const watcher: Watcher = { playerId: viewer?.id ?? null, send: next };
    const view: PacedView = { ...roomView(host.room, watcher.playerId), pace };
    next(changesBetween(undefined, view) as Changes);
    audience.add(watcher);
    return () => {
      audience.delete(watcher);
      release?.();
    };
  });
}
