import { useState } from 'react';
import { whyInWords } from '../match/counting-words.ts';
import { type Replies, trpc } from '../server/trpc.ts';
import { type OfflineMatch, offlineMatches } from '../storage/offline-history.ts';

type Played = Replies['progress']['history'][number];

export interface OwnMatch extends Pick<OfflineMatch, 'id' | 'at' | 'seat' | 'record'> {
  readonly names: Played['names'];
  readonly startedBy?: Played['startedBy'];
  readonly ending: 'Won' | 'Lost' | 'Left';
  readonly hasHands: boolean;
  /** How it counts, if that is not as usual. */
  readonly note?: string;
}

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

/** The player's finished matches, from the latest: those on the server, and those played offline here. */
export function useOwnMatches() {
  const { data = [], isPending, error } = trpc.progress.history.useQuery(undefined, { staleTime: 0 });
  const [offline] = useState(offlineMatches);
  const matches = [...data.map(fromServer), ...offline.map(fromBrowser)].sort((one, other) => other.at - one.at);
  return { matches, isPending, error };
}
