import { Link } from 'wouter';
import { ratingInWords } from '../../play/ratings/rating-words.ts';
import { trpc } from '../../play/server/trpc.ts';
import { Panel } from '../../ui/panel.tsx';
import { FRESH } from './leaderboard.tsx';

export function RatingBoard() {
  const { data: rows = [] } = trpc.rating.top.useQuery(undefined, FRESH);
  if (rows.length === 0) return null;
  return (
    <Panel title="Top Ratings">
      <ol className="divide-y divide-line">
        {rows.map((row, index) => (
          <li key={row.id}>
            <Link href={`/players/${row.id}`} className="flex min-h-12 items-center gap-3 rounded-lg hover:bg-raised">
              <span className="w-6 shrink-0 text-center font-display text-muted text-xl">{index + 1}</span>
              <bdi className="mr-auto truncate font-semibold">{row.name}</bdi>
              <span className="font-display text-xl">{ratingInWords(row)}</span>
            </Link>
          </li>
        ))}
      </ol>
      {rows.at(-1)?.provisional && (
        <p className="text-muted text-sm">
          A rating with a question mark is provisional, and comes after the sure ones.
        </p>
      )}
    </Panel>
  );
}
