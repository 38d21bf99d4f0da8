import { useEffect, useState } from 'react';
import { whyInWords } from '../match/counting-words.ts';
import { type Replies, trpc } from '../server/trpc.ts';
import { STORAGE, type StoredIn } from '../storage/keys.ts';
import { type OfflineMatch, offlineMatches } from '../storage/offline-history.ts';

type Played = Replies['progress']['history'][number];

export type OwnMatch = StoredIn<typeof STORAGE.serverHistory>['matches'][number];

/** Enough to hold the 30 hands that are searched for mistakes, even if each match was one hand long. */
const MATCHES_KEPT = 30;

function fromServer({ id, kind, won, hands, whyNotCounted, at, ...rest }: Played): OwnMatch {
  const hasLeft = kind === 'walk-out';
  return {
    ...rest,
    id: `${id} ${rest.seat}`,
    at: new Date(at).getTime(),
    ending: hasLeft ? 'Left' : won ? 'Won' : 'Lost',
    hasHands: hands > 0,
    note: whyNotCounted ? whyInWords(whyNotCounted) : hasLeft ? 'Leaving counts as a loss.' : undefined,
  };
}

const fromBrowser = ({ won, ...rest }: OfflineMatch): OwnMatch => ({
  ...rest,
  ending: won ? 'Won' : 'Lost',
  hasHands: true,
  note: 'Played offline, and kept on this device only.',
});

/**
 * The player's finished matches, from the latest: those on the server, and those played offline here. While the server
 * cannot be reached, its part of the list is the one that it gave last.
 */
export function useOwnMatches() {
  const { data, error } = trpc.progress.history.useQuery(undefined, { staleTime: 0 });
  const [offline] = useState(offlineMatches);
  const [kept] = useState(() => STORAGE.serverHistory.read()?.matches ?? []);
  useEffect(() => {
    if (data) STORAGE.serverHistory.write({ matches: data.slice(0, MATCHES_KEPT).map(fromServer) });
  }, [data]);

  // A call that failed is tried again every few seconds, and forgets its error meanwhile. The list must not flicker.
  const [failure, setFailure] = useState(error);
  if (error && error !== failure) setFailure(error);
  const online = data?.map(fromServer) ?? (failure ? kept : []);
  const matches = [...online, ...offline.map(fromBrowser)].sort((one, other) => other.at - one.at);
  return { matches, isPending: !data && !failure, error: data ? error : failure };
}
