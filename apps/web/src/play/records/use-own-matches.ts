import type { StudyEntryOf } from '@42/protocol';
import { useEffect, useState } from 'react';
import { whyInWords } from '../match/counting-words.ts';
import { type Replies, trpc } from '../server/trpc.ts';
import { STORAGE, type StoredIn } from '../storage/keys.ts';
import { entriesOf } from '../study/log.ts';
import { useStudyLog } from '../study/use-study-log.ts';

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

const fromLog = ({ kind: _, won, ...rest }: StudyEntryOf<'match'>): OwnMatch => ({
  ...rest,
  ending: won ? 'Won' : 'Lost',
  hasHands: true,
  note: 'Played offline, so it counts for no statistics.',
});

/**
 * The player's finished matches, from the latest: those on the server, and those played offline. While the server
 * cannot be reached, its part of the list is the one that it gave last.
 */
export function useOwnMatches() {
  const { data, error } = trpc.progress.history.useQuery(undefined, { staleTime: 0 });
  const offline = entriesOf(useStudyLog(), 'match');
  const [kept] = useState(() => STORAGE.serverHistory.read()?.matches ?? []);
  useEffect(() => {
    if (data) STORAGE.serverHistory.write({ matches: data.slice(0, MATCHES_KEPT).map(fromServer) });
  }, [data]);

  // A call that failed is tried again every few seconds, and forgets its error meanwhile. The list must not flicker.
  const [failure, setFailure] = useState(error);
  if (error && error !== failure) setFailure(error);
  const online = data?.map(fromServer) ?? (failure ? kept : []);
  const matches = [...online, ...offline.map(fromLog)].sort((one, other) => other.at - one.at);
  return { matches, isPending: !data && !failure, error: data ? error : failure };
}
