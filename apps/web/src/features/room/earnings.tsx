import { matchKey } from '@42/protocol';
import type { RoomView } from '@42/room';
import { Coins } from 'lucide-react';
import { SignInButton } from '../../play/account/sign-in-button.tsx';
import { useMe } from '../../play/account/use-me.ts';
import { whyInWords } from '../../play/match/counting-words.ts';
import { type Replies, trpc } from '../../play/server/trpc.ts';
import { ownSeat } from '../../table/sitters.ts';
import { Badge } from '../../ui/badge.tsx';

const REASONS = {
  win: 'match won',
  bid: 'bid made',
  daily: 'daily bonus',
  challenge: 'weekly challenge',
  theme: 'theme',
};

type Earned = Replies['progress']['earned'];

/** The coins awarded so far in this match. They are refetched when the server reports a change, not after each hand. */
export function useEarned(room: RoomView): Earned {
  const enabled = !!useMe().data?.user && !!room.game && !!ownSeat(room.game);
  return trpc.progress.earned.useQuery({ match: matchKey(room) }, { enabled }).data ?? [];
}

/** What the hand that has just ended paid, or why it paid nothing. */
export function Earnings({ room, earned }: { room: RoomView; earned: Earned }) {
  const isSignedIn = !!useMe().data?.user;
  const awards = earned.filter(({ hand }) => hand === room.game?.results.length);
  if (!room.game || !ownSeat(room.game)) return null;
  if (room.whyNotCounted) return <p className="text-center text-muted text-sm">{whyInWords(room.whyNotCounted)}</p>;
  if (!isSignedIn)
    return room.game.winner && <SignInButton reason="Keep this match in your statistics, with its coins." />;
  return (
    <p className="flex flex-wrap justify-center gap-1.5 empty:hidden">
      {awards.map(({ reason, amount }) => (
        <Badge key={reason} tone="accent">
          <Coins /> +{amount} coins: {REASONS[reason]}
        </Badge>
      ))}
    </p>
  );
}
