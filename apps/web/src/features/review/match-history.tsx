import { historyOf, seatAfter } from '@42/engine';
import { Flag } from 'lucide-react';
import { useMemo } from 'react';
import { flaggedMoments, flaggedPlacesIn } from '../../play/records/flagged-moves.ts';
import { playersNamed, type Study } from '../../play/records/share-link.ts';
import { type OwnMatch, useOwnMatches } from '../../play/records/use-own-matches.ts';
import { Badge } from '../../ui/badge.tsx';
import { Panel } from '../../ui/panel.tsx';
import { Spinner } from '../../ui/spinner.tsx';
import { readRecord } from './read-record.ts';

const BADGES = {
  Won: <Badge tone="good">Won</Badge>,
  Lost: <Badge tone="neutral">Lost</Badge>,
  Left: <Badge tone="neutral">Left</Badge>,
};

/** The first hand in which a move was flagged. */
function flaggedHandIn(record: string): number | undefined {
  const moments = flaggedMoments();
  const { match } = moments.length > 0 ? readRecord(record) : {};
  const place = match ? historyOf(match).findIndex((hand) => flaggedPlacesIn(hand, moments).length > 0) : -1;
  return place < 0 ? undefined : place;
}

function Row({ match, onOpen }: { match: OwnMatch; onOpen: (study: Study) => void }) {
  const { seat, at, ending, names, startedBy, record, hasHands, note } = match;
  const hand = useMemo(() => flaggedHandIn(record), [record]);
  const [left, partner, right] = [1, 2, 3]
    .map((places) => seatAfter(seat, places))
    .map((each) => (startedBy?.[each] ? `${startedBy[each]} (then ${names[each]})` : names[each]));
  return (
    <li>
      <button
        type="button"
        disabled={!hasHands}
        className="flex w-full items-center gap-3 rounded-lg p-2 text-left -outline-offset-3 enabled:hover:bg-raised"
        onClick={() => onOpen({ record, hand, bottom: seat, players: playersNamed((each) => names[each]) })}
      >
        {BADGES[ending]}
        <span className="wrap-anywhere leading-snug">
          With {partner}, against {left} and {right}
          <span className="block text-muted text-sm">
            {new Date(at).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' })}. {note}
          </span>
          {hand !== undefined && (
            <Badge tone="blue">
              <Flag /> Flagged
            </Badge>
          )}
        </span>
      </button>
    </li>
  );
}

export function MatchHistory({ onOpen }: { onOpen: (study: Study) => void }) {
  const { matches, isPending, error } = useOwnMatches();
  return (
    <Panel title="Your Matches">
      {isPending && <Spinner label="Loading your matches" />}
      {error && (
        <p className="text-muted">The server cannot be reached, so your latest online matches may be missing.</p>
      )}
      {matches.length === 0 && !isPending && !error && (
        <p className="text-muted">The matches that you finish will be listed here.</p>
      )}
      <ul className="max-h-96 divide-y divide-line overflow-y-auto">
        {matches.map((match) => (
          <Row key={match.id} {...{ match, onOpen }} />
        ))}
      </ul>
    </Panel>
  );
}
