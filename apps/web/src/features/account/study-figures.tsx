import { ratingInWords } from '../../play/ratings/rating-words.ts';
import { messageOf, trpc } from '../../play/server/trpc.ts';
import { standingIn } from '../../play/study/puzzle-standing.ts';
import { useStudyLog } from '../../play/study/use-study-log.ts';
import { Spinner } from '../../ui/spinner.tsx';
import { type FigureRow, rowOf, rowsByBid, rowsByTrump, type Share } from './bid-figures.ts';

function ShareCell({ times, outOf }: Share) {
  if (outOf === 0) return <td className="text-muted">–</td>;
  return (
    <td>
      <b>{Math.round((100 * times) / outOf)}%</b>{' '}
      <span className="whitespace-nowrap text-muted text-sm">
        {times} of {outOf}
      </span>
    </td>
  );
}

function FigureTable({ heading, rows }: { heading: string; rows: readonly FigureRow[] }) {
  return (
    <div className="rounded-xl bg-raised p-3">
      <table aria-label={`By ${heading.toLowerCase()}`} className="w-full text-right tabular-nums">
        <thead className="font-display">
          <tr>
            <th className="text-left">{heading}</th>
            <th>You made</th>
            <th>You set</th>
          </tr>
        </thead>
        <tbody>
          {rows.map(({ name, made, set }) => (
            <tr key={name} className="border-line border-t *:py-1">
              <th scope="row" className="text-left font-semibold">
                {name}
              </th>
              <ShareCell {...made} />
              <ShareCell {...set} />
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function BidsAndTrumps() {
  const { data, error } = trpc.study.contracts.useQuery(undefined, { staleTime: 0 });
  if (!data) return error ? <p role="alert">{messageOf(error)}</p> : <Spinner label="Counting your hands" />;
  if (data.length === 0) return <p className="text-muted">Play a hand, and your bids and sets will be counted here.</p>;
  return (
    <>
      <p className="text-muted">How often you made your own bid, and how often you set your opponents'.</p>
      <FigureTable heading="Bid" rows={[rowOf('All', data), ...rowsByBid(data)]} />
      <FigureTable heading="Trump" rows={rowsByTrump(data)} />
    </>
  );
}

/** The part of the profile that says how the player bids, defends and solves. */
export default function StudyFigures() {
  const standing = standingIn(useStudyLog());
  return (
    <>
      <h3 className="font-display text-xl">Bids and Trumps</h3>
      <BidsAndTrumps />
      <h3 className="font-display text-xl">Puzzles</h3>
      <p>
        {standing.tried.size === 0
          ? 'You have not tried one yet.'
          : `Rating: ${ratingInWords(standing)} · Solved: ${standing.solved}`}
      </p>
    </>
  );
}
