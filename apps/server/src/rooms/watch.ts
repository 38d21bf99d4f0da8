import { type Changes, changesBetween } from '@42/protocol';
import { type Player, type RoomView, roomView } from '@42/room';
import type { LiveRoom } from './live-rooms.ts';
import { attendeeFor } from './seats.ts';

/** One viewer's whole view, and then what changes in it. Nothing queues: each message is made from the room as it is. */
export async function* watch(
  live: LiveRoom,
  viewer: Player | undefined,
  signal?: AbortSignal,
): AsyncGenerator<Changes> {
  const { host, attendance } = live;
  let wake = () => {};
  const attendee = attendeeFor(host.room, viewer);
  const release = attendee ? attendance.hold(attendee) : undefined;
  const unsubscribe = host.subscribe(() => wake());
  signal?.addEventListener('abort', () => wake());
  live.watchers++;
  try {
    let sent: RoomView | undefined;
    while (!signal?.aborted) {
      const { seq } = host;
      const view = roomView(host.room, viewer?.id ?? null);
      const changes = changesBetween(sent, view);
      sent = view;
      if (changes !== undefined) yield changes;
      if (host.seq === seq && !signal?.aborted) {
        await new Promise<void>((resolve) => {
          wake = resolve;
        });
      }
    }
  } finally {
    live.watchers--;
    unsubscribe();
    release?.();
  }
}
