import type { ReactNode } from 'react';
import { type Replies, trpc } from '../../play/server/trpc.ts';
import { Badge } from '../../ui/badge.tsx';
import { Panel } from '../../ui/panel.tsx';
import { Spinner } from '../../ui/spinner.tsx';
import { useFreshBoards } from './use-fresh-boards.ts';

const PLACES = ['Champion', 'Runner-up', 'Third Place'];
export const FRESH = { staleTime: 0 };

/** Shown in place of a board that has no rows. It is one line, with no panel around it. */
function Message({ title, children }: { title: string; children: ReactNode }) {
  return (
    <section aria-label="Leaderboard" className="text-center text-muted text-sm">
      <h2 className="font-display text-ink text-lg">Leaderboard</h2>
      <p>
        <b className="font-semibold">{title}</b> · <span>{children}</span>
      </p>
    </section>
  );
}

function Rows({ rows }: { rows: Replies['leaderboard']['top'] }) {
  const { data: all } = trpc.leaderboard.totals.useQuery(undefined, FRESH);
  const totals = {
    'Total Games': all?.games.toLocaleString(),
    'Active Players': all?.players.toLocaleString(),
    'Average Win Rate': all && `${all.winRate}%`,
  };
  return (
    <>
      <ol className="divide-y divide-line">
        {rows.map(({ id, rank, name, winRate, gamesPlayed, gamesWon, averagePoints }) => (
          <li key={id} className="flex items-center gap-3 py-2">
            <span className="w-6 shrink-0 text-center font-display text-muted text-xl">{rank}</span>
            <div className="min-w-0 grow">
              <p className="flex flex-wrap items-center gap-x-2">
                <bdi className="truncate font-semibold">{name}</bdi>
                {PLACES[rank - 1] && <Badge tone={rank === 1 ? 'accent' : 'neutral'}>{PLACES[rank - 1]}</Badge>}
              </p>
              <p className="text-muted text-sm">
                {gamesPlayed} played · {gamesWon} won · {averagePoints} avg points
              </p>
            </div>
            <span className="font-display text-xl">
              {winRate}%<span className="sr-only"> win rate</span>
            </span>
          </li>
        ))}
      </ol>
      <dl className="flex justify-around gap-2 border-line border-t pt-2 text-center">
        {Object.entries(totals).map(([name, figure]) => (
          <div key={name}>
            <dt className="text-muted text-sm">{name}</dt>
            <dd className="font-display text-xl">{figure ?? '–'}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}

export function Leaderboard({ limit = 10, minGames = 3 }) {
  const { data, isPending } = trpc.leaderboard.top.useQuery({ limit, minGames }, FRESH);
  useFreshBoards();
  if (isPending) return <Spinner label="Loading leaderboard" />;
  if (!data) return <Message title="Failed to load leaderboard">Please try again later</Message>;
  if (data.length === 0)
    return <Message title="No players found">Play some games to appear on the leaderboard</Message>;
  return (
    <Panel title="Leaderboard">
      <Rows rows={data} />
    </Panel>
  );
}
