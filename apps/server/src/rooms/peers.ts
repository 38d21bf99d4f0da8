import { randomUUID } from 'node:crypto';
import type { Clock } from '@42/room';
import type { Channel } from '../db/database.ts';
import type { LiveRooms } from './live-rooms.ts';
import type { RoomLog } from './room-log.ts';

const BEAT_EVERY = 1000;
const DEAD_AFTER = 3500;
/** NOTIFY takes under 8,000 bytes. */
const MOST_HINTS = 400;

interface Message {
  readonly node: string;
  readonly stored: readonly [code: string, seq: number][];
}

/**
 * Keeps this node's rooms level with the other nodes on its database. A message is only a hint to read the log, so
 * whenever one may have been missed, every room reads. Resolves with the way to stop.
 */
export async function joinPeers(
  channel: Channel,
  log: RoomLog,
  rooms: LiveRooms,
  clock: Clock,
  onError: (error: unknown) => void,
): Promise<() => void> {
  const node = randomUUID();
  const lastHeard = new Map<string, number>();
  const unsent = new Map<string, number>();
  let isSending = false;
  let cancelBeat = () => {};

  /** After the commit and in batches: a transaction that notifies commits under one lock for the whole cluster. */
  async function send(): Promise<void> {
    if (isSending) return;
    isSending = true;
    try {
      do {
        const stored = [...unsent].slice(0, MOST_HINTS);
        await channel.send(JSON.stringify({ node, stored } satisfies Message));
        for (const [code, seq] of stored) if (unsent.get(code) === seq) unsent.delete(code);
      } while (unsent.size > 0);
    } catch (error) {
      onError(error);
    }
    isSending = false;
  }

  function hear(text: string): void {
    const message: Message = JSON.parse(text);
    if (message.node === node) return;
    if (!lastHeard.has(message.node)) {
      rooms.catchUp();
      void send();
    }
    lastHeard.set(message.node, clock.now());
    for (const [code, seq] of message.stored) rooms.hint(code, seq);
  }

  function beat(): void {
    cancelBeat = clock.after(BEAT_EVERY, beat);
    void send();
    for (const [peer, at] of lastHeard) {
      if (clock.now() - at < DEAD_AFTER) continue;
      lastHeard.delete(peer);
      // A dead node cannot say that its players have gone.
      rooms.callRoll();
    }
  }

  log.watch((code, seq) => {
    if (lastHeard.size === 0) return;
    unsent.set(code, seq);
    void send();
  });
  await channel.listen(hear, rooms.catchUp);
  beat();
  return () => cancelBeat();
}
