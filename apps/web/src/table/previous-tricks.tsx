import { teamOf, type View } from '@42/engine';
import clsx from 'clsx';
import { Dialog } from '../ui/dialog.tsx';
import { NotedDomino } from './noted-domino.tsx';
import { nameOf, type Sitters, TEAM_FILL } from './sitters.ts';
import { counted } from './words/terms.ts';

interface TrickListProps {
  view: View;
  players: Sitters;
  /** Each with its number in the hand. */
  tricks: readonly (View['tricks'][number] & { number: number })[];
}

export const numberedTricks = ({ tricks }: View) => tricks.map((trick, index) => ({ ...trick, number: index + 1 }));

export function TrickList({ view, players, tricks }: TrickListProps) {
  return (
    <ol className="grid gap-3">
      {tricks.map(({ plays, winner, points, number }) => (
        <li key={number} className="min-w-0">
          <p className={clsx('flex gap-1 rounded-t-lg px-3 py-1 font-semibold', TEAM_FILL[teamOf(winner)])}>
            <span className="shrink-0">Trick {number}:</span>
            <bdi className="truncate">{nameOf(winner, view, players)}</bdi>
            <span className="ml-auto shrink-0 pl-2">{counted(points, 'point')}</span>
          </p>
          <ol className="past-trick felt grid grid-cols-4 rounded-b-lg px-1 pt-7 pb-1 text-cream [--tile:30px]">
            {plays.map(({ seat, domino }) => (
              <li key={domino} className="flex min-w-0 flex-col items-center gap-2 px-1">
                <NotedDomino domino={domino} note={seat === winner ? { highlight: true, label: 'Won' } : {}} />
                <bdi className="max-w-full truncate text-sm">{nameOf(seat, view, players)}</bdi>
              </li>
            ))}
          </ol>
        </li>
      ))}
    </ol>
  );
}

export function PreviousTricks({ view, players, onClose }: { view: View; players: Sitters; onClose: () => void }) {
  return (
    <Dialog onClose={onClose} title="Previous Tricks" size="sm">
      <TrickList view={view} players={players} tricks={numberedTricks(view).reverse()} />
    </Dialog>
  );
}
