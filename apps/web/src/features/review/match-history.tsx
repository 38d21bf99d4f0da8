import { seatAfter } from '@42/engine';
import { whyInWords } from '../../play/match/counting-words.ts';
import { playersNamed, type Study } from '../../play/records/share-link.ts';
import { type Replies, trpc } from '../../play/server/trpc.ts';
import { Badge } from '../../ui/badge.tsx';
import { Panel } from '../../ui/panel.tsx';
import { Spinner } from '../../ui/spinner.tsx';

type Played = Replies['progress']['history'][number];

function Row({ played, onOpen }: { played: Played; onOpen: (study: Study) => void }) {
  const { kind, seat, at, won, names, startedBy, record, hands, whyNotCounted } = played;
  const [left, partner, right] = [1, 2, 3]
    .map((places) => seatAfter(seat, places))
    .map((each) => (startedBy[each] ? `${startedBy[each]} (then ${names[each]})` : names[each]));
  return (
    <li>
      <button
        type="button"
        disabled={hands === 0}
        className="flex w-full items-center gap-3 rounded-lg p-2 text-left -outline-offset-3 enabled:hover:bg-raised"
        onClick={() => onOpen({ record, bottom: seat, players: playersNamed((each) => names[each]) })}
      >
        <Badge tone={won ? 'good' : 'neutral'}>{kind === 'walk-out' ? 'Left' : won ? 'Won' : 'Lost'}</Badge>
        <span className="wrap-anywhere leading-snug">
          With {partner}, against {left} and {right}
          <span className="block text-muted text-sm">
            {new Date(at).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' })}.{' '}
            {whyNotCounted ? whyInWords(whyNotCounted) : kind === 'walk-out' && 'Leaving counts as a loss.'}
          </span>
        </span>
      </button>
    </li>
  );
}

export function MatchHistory({ onOpen }: { onOpen: (study: Study) => void }) {
  const { data, isPending, error } = trpc.progress.history.useQuery(undefined, { staleTime: 0 });
  return (
    <Panel title="Your Matches">
      {isPending && <Spinner label="Loading your matches" />}
      {error && <p className="text-muted">Your matches are on the server, which cannot be reached just now.</p>}
      {data?.length === 0 && <p className="text-muted">The matches that you finish will be listed here.</p>}
      <ul className="max-h-96 divide-y divide-line overflow-y-auto">
        {data?.map((played) => (
          <Row key={`${played.id} ${played.seat}`} {...{ played, onOpen }} />
        ))}
      </ul>
    </Panel>
  );
}
