import { type Changes, changesBetween, type WatchedRoom } from '@42/protocol';
import { type RoomView, roomView, type Viewer } from '@42/room';
import type { LiveRoom } from './live-rooms.ts';
import { attendeeFor } from './seats.ts';

/** One viewer's whole view, and then what changes in it. They may come in, sit down and leave as it goes on. */
export async function* watch(
  live: LiveRoom,
  viewer: Viewer,
  aboutServer: Omit<WatchedRoom, keyof RoomView>,
  signal: AbortSignal | undefined,
): AsyncGenerator<Changes> {
  const { host } = live;
  const screen = live.attendance.openScreen();
  let sent: RoomView | undefined;
  let wake = () => {};
  const unsubscribe = host.subscribe(() => wake());
  signal?.addEventListener('abort', () => wake());
  try {
    while (!signal?.aborted) {
      const { room } = host;
      const view = roomView(room, viewer);
      const changes = changesBetween(sent, sent ? view : { ...view, ...aboutServer });
      sent = view;
      screen.holdFor(attendeeFor(room, viewer));
      if (changes !== undefined) yield changes;
      if (host.room === room && !signal?.aborted) await new Promise<void>((resolve) => (wake = resolve));
    }
  } finally {
    unsubscribe();
    screen.close();
  }
}
