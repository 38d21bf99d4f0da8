import type { RoomView } from '@42/room';
import { useState } from 'react';
import { useMe } from '../../../play/account/use-me.ts';
import { FriendButton } from '../../../play/friends/friend-button.tsx';
import { PersonRow } from '../../../play/friends/person-row.tsx';
import { playerOf } from '../../../play/match/seating.ts';
import { ratingInWords } from '../../../play/ratings/rating-words.ts';
import { Button } from '../../../ui/button.tsx';
import { useChatPlace } from '../chat/chat-place.ts';
import { TroubleDialog } from './trouble-dialog.tsx';
import { type Met, useMet } from './use-met.ts';

/** For a friend's request, which only an account can get. */
const LOOK_EVERY = 4000;

interface CompanyProps {
  room: RoomView;
  /** On a result, a family is offered only each other's friendship. */
  isBrief?: boolean;
}

/** The other people who are here or have just left: to befriend, or to mute, block or report. */
export default function Company({ room, isBrief }: CompanyProps) {
  const [isSignedIn, [{ muted = [] }]] = [!!useMe().data?.user, useChatPlace()];
  const met = useMet(room, isSignedIn && LOOK_EVERY);
  const [troubling, setTroubling] = useState<string>();
  const troubler = met.find(({ playerId }) => playerId === troubling);
  const noteOn = ({ playerId, rating, account, blockId }: Met) =>
    [
      rating ? ratingInWords(rating) : account ? 'no rating yet' : 'guest',
      !playerOf(room, playerId) && 'has left',
      blockId ? 'blocked' : muted.includes(playerId) && 'muted',
    ]
      .filter(Boolean)
      .join(' · ');
  const mayTrouble = !isBrief || room.isAmongStrangers;
  const shown = met.filter(({ account }) => mayTrouble || (isSignedIn && account));
  if (shown.length === 0) return null;
  return (
    <section aria-label="The others" className="rounded-xl bg-raised px-3">
      <ul className="divide-y divide-line">
        {shown.map((other) => (
          <PersonRow key={other.playerId} name={other.name} note={noteOn(other)}>
            {isSignedIn && other.account && !other.blockId && (
              <FriendButton id={other.account} name={other.name} tie={other.tie} />
            )}
            {mayTrouble && (
              <Button
                size="sm"
                variant="ghost"
                className="underline"
                aria-label={`Mute, block or report ${other.name}`}
                onClick={() => setTroubling(other.playerId)}
              >
                Mute…
              </Button>
            )}
          </PersonRow>
        ))}
      </ul>
      {troubler && <TroubleDialog code={room.code} other={troubler} onClose={() => setTroubling(undefined)} />}
    </section>
  );
}
