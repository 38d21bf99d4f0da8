import { withChanges } from '@42/protocol';
import { clockOf, type PacedView, type PlayerCommand, type RoomView, screenFor } from '@42/room';
import type { AppRouter } from '@42/server';
import { createTRPCClient, createWSClient, wsLink } from '@trpc/client';

/** The server pings every 10 s. A phone that loses its signal closes nothing, so silence is the only sign. */
const LONGEST_SILENCE = 25_000;

export interface Place {
  readonly code: string;
  /** Undefined for an onlooker. */
  readonly playerId: string | undefined;
}

export interface RoomSocket {
  act(command: PlayerCommand): Promise<void>;
  close(): void;
}

/** One socket's life. It ends at its first failure: trying again is the connection's business. */
export function openSocket(
  place: Place,
  onView: (view: RoomView) => void,
  onEnd: (error?: unknown) => void,
): RoomSocket {
  const closed = new AbortController();
  const screen = screenFor(clockOf(globalThis), onView);
  let view: PacedView | undefined;
  let silence = setTimeout(end, LONGEST_SILENCE);

  function close(): void {
    if (closed.signal.aborted) return;
    closed.abort();
    clearTimeout(silence);
    screen.close();
    void socket.close();
  }

  function end(error?: unknown): void {
    if (closed.signal.aborted) return;
    close();
    onEnd(error);
  }

  class WatchedSocket extends WebSocket {
    constructor(url: string | URL) {
      super(url);
      const noteLife = () => {
        clearTimeout(silence);
        silence = setTimeout(end, LONGEST_SILENCE);
      };
      this.addEventListener('message', noteLife, { signal: closed.signal });
      closed.signal.addEventListener('abort', () => this.close());
    }
  }

  const url = `${location.origin.replace(/^http/, 'ws')}/trpc`;
  const socket = createWSClient({ url, WebSocket: WatchedSocket, onClose: () => end(), onError: () => end() });
  const { room } = createTRPCClient<AppRouter>({ links: [wsLink({ client: socket })] });
  room.watch.subscribe(place, {
    onData(changes) {
      view = withChanges(view, changes);
      if (!closed.signal.aborted) screen.update(view, view.pace);
    },
    onError: end,
  });

  const whenClosed = new Promise<never>((_, reject) => closed.signal.addEventListener('abort', reject));
  whenClosed.catch(() => {});
  return { act: (command) => Promise.race([room.act.mutate({ ...place, command }), whenClosed]), close };
}
