import { Play } from 'lucide-react';
import { Link } from 'wouter';
import { trpc } from '../../app/trpc.ts';
import { buttonClass } from '../../ui/button.tsx';
import { hasOfflineMatch } from '../offline/offline-match.ts';
import { type StoredSeat, storedSeat } from '../room/stored-seat.ts';

function LinkIfOpen({ code, playerId }: StoredSeat) {
  const { data } = trpc.room.look.useQuery({ code }, { gcTime: 0 });
  if (!data?.ownIds.includes(playerId) || data.view.phase === 'finished') return null;
  return (
    <Link href={`/game/${code}`} className={buttonClass({ size: 'lg' })}>
      <Play /> Resume your game
    </Link>
  );
}

export function ResumeLink() {
  const seat = storedSeat();
  return (
    <>
      {seat && <LinkIfOpen {...seat} />}
      {hasOfflineMatch() && (
        <Link href="/offline" className={buttonClass({ size: 'lg' })}>
          <Play /> Resume your offline game
        </Link>
      )}
    </>
  );
}
