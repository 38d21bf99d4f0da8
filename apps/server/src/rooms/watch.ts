import { type Changes, changesBetween } from '@42/protocol';
import { type Player, type Room, roomView } from '@42/room';
import type { LiveRoom } from './live-rooms.ts';
import { attendeeFor } from './seats.ts';

/** The earlier view is made again and not kept: kept views outlive the quick garbage collections, and bring on slow ones. */
const changesFor = (playerId: string | null, before: Room | undefined, after: Room) =>
  changesBetween(before && roomView(before, playerId), roomView(after, playerId));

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
    let sent: Room | undefined;
    while (!signal?.aborted) {
      const changes = changesFor(viewer?.id ?? null, sent, host.room);
      sent = host.room;
      if (changes !== undefined) yield changes;
      if (host.room === sent && !signal?.aborted) {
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
