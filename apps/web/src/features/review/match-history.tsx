import { seatAfter } from '@42/engine';
import { trpc } from '../../app/trpc.ts';
import { Badge } from '../../ui/badge.tsx';
import { Panel } from '../../ui/panel.tsx';
import { Spinner } from '../../ui/spinner.tsx';
import { playersNamed, type Study } from './share-link.ts';

export function MatchHistory({ onOpen }: { onOpen: (study: Study) => void }) {
  const { data, isPending, error } = trpc.progress.history.useQuery(undefined, { staleTime: 0 });
  return (
    <Panel title="Your Matches">
      {isPending && <Spinner label="Loading your matches" />}
      {error && <p className="text-muted">Your matches are on the server, which cannot be reached just now.</p>}
      {data?.length === 0 && <p className="text-muted">The matches that you finish will be listed here.</p>}
      <ul className="max-h-96 divide-y divide-line overflow-y-auto">
        {data?.map(({ match, seat, at, won, names, record }) => (
          <li key={`${match} ${seat}`}>
            <button
              type="button"
              className="flex w-full items-center gap-3 rounded-lg p-2 text-left -outline-offset-3 hover:bg-raised"
              onClick={() => onOpen({ record, bottom: seat, players: playersNamed((each) => names[each]) })}
            >
              <Badge tone={won ? 'good' : 'neutral'}>{won ? 'Won' : 'Lost'}</Badge>
              <span className="wrap-anywhere leading-snug">
                With {names[seatAfter(seat, 2)]}, against {names[seatAfter(seat)]} and {names[seatAfter(seat, 3)]}
                <span className="block text-muted text-sm">
                  {new Date(at).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' })}
                </span>
              </span>
            </button>
          </li>
        ))}
      </ul>
    </Panel>
  );
}
