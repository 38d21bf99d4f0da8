import { type Changes, type WatchedTournament, withChanges } from '@42/protocol';
import type { AppRouter } from '@42/server';
import { createTRPCClient, createWSClient, wsLink } from '@trpc/client';
import { useEffect, useState } from 'react';
import { SOCKET_URL } from '../../play/server/trpc.ts';

/** Spread out, so that a hall's phones do not all come back at once. */
const retryDelay = () => 1000 + 4000 * Math.random();

export interface Watching {
  readonly watched?: WatchedTournament;
  /** How far this device's clock is ahead of the server's. */
  readonly ahead: number;
  readonly isLive: boolean;
}

/** A tournament as it changes. The socket finds its own way back, and is then sent the whole again. */
export function useWatched(code: string): Watching {
  const [watching, setWatching] = useState<Watching>({ ahead: 0, isLive: false });
  useEffect(() => {
    const lose = () => setWatching((last) => ({ ...last, isLive: false }));
    const keepAlive = { enabled: true, intervalMs: 8000, pongTimeoutMs: 5000 };
    const socket = createWSClient({ url: SOCKET_URL, keepAlive, retryDelayMs: retryDelay, onClose: lose });
    const { tournament } = createTRPCClient<AppRouter>({ links: [wsLink({ client: socket })] });
    let retry: ReturnType<typeof setTimeout> | undefined;

    function follow(): void {
      tournament.follow.subscribe(
        { code },
        {
          onData: (news) =>
            setWatching((last) =>
              'whole' in news
                ? { watched: news.whole as WatchedTournament, ahead: Date.now() - news.now, isLive: true }
                : { ...last, watched: withChanges(last.watched, news.changes as Changes) },
            ),
          onError() {
            lose();
            retry = setTimeout(follow, retryDelay());
          },
        },
      );
    }

    follow();
    return () => {
      clearTimeout(retry);
      void socket.close().finally(() => clearTimeout(retry));
    };
  }, [code]);
  return watching;
}
