import { handKey } from '@42/protocol';
import type { RoomView } from '@42/room';
import { Coins } from 'lucide-react';
import { trpc } from '../../app/trpc.ts';
import { Badge } from '../../ui/badge.tsx';
import { useMe } from '../account/use-me.ts';

const REASONS = {
  win: 'match won',
  bid: 'bid made',
  daily: 'daily bonus',
  challenge: 'weekly challenge',
  theme: 'theme',
};

/** What the hand that has just ended paid. */
export function EarnedCoins({ room }: { room: RoomView }) {
  const enabled = !!useMe().data?.user;
  const { data = [] } = trpc.progress.earned.useQuery(
    { hand: handKey(room, room.game?.results.length ?? 0) },
    { enabled },
  );
  if (enabled && !room.isRated)
    return <p className="text-center text-muted text-sm">After a take-back, this match counts for no coins or rank.</p>;
  return (
    <p className="flex flex-wrap justify-center gap-1.5 empty:hidden">
      {data.map(({ reason, amount }) => (
        <Badge key={reason} tone="accent">
          <Coins /> +{amount} coins: {REASONS[reason]}
        </Badge>
      ))}
    </p>
  );
}
