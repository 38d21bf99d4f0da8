import type { Seat } from '@42/engine';
import type { RoomView } from '@42/room';
import { type FormEvent, useState } from 'react';
import { Link } from 'wouter';
import { SignInButton } from '../../play/account/sign-in-button.tsx';
import { LobbyLink } from '../../play/lobby-link.tsx';
import { eventNameAt } from '../../play/match/event-words.ts';
import { namesOf, seatedPeople, showsMatchInPlay } from '../../play/match/seating.ts';
import { PlayNowButton } from '../../play/play-now-button.tsx';
import { messageOf, trpc } from '../../play/server/trpc.ts';
import { NameField } from '../../play/setup/name-field.tsx';
import { useSetup } from '../../play/setup/setup.ts';
import { storedSeat } from '../../play/storage/stored-seat.ts';
import { DominoTile } from '../../table/domino.tsx';
import { listed } from '../../table/words/terms.ts';
import { Button } from '../../ui/button.tsx';
import { FormError } from '../../ui/form-error.tsx';
import { NoticePage } from '../../ui/notice-page.tsx';
import { Knocker } from './knocker.tsx';
import { BlockedWarning } from './people/blocked-warning.tsx';
import { SeatsOnOffer } from './people/seats-on-offer.tsx';

interface InvitationProps {
  room: RoomView;
  /** Called when the server has accepted an entry or a knock, which may have given this browser a new cookie. */
  onAsked: () => void;
}

function ComeIn({ room, onAsked }: InvitationProps) {
  const [{ name }, change] = useSetup();
  const [isNameMissed, setNameMissed] = useState(false);
  const enter = trpc.room.enter.useMutation({ onSuccess: onAsked });
  const people = listed(namesOf(seatedPeople(room)));
  const { booking, door } = room;
  const hasEmptySeat = !!door?.canTakeEmptySeat;

  function comeIn(seat: Seat | 'empty' | null) {
    setNameMissed(!name.trim());
    if (name.trim()) enter.mutate({ code: room.code, name, seat });
  }

  function submit(event: FormEvent) {
    event.preventDefault();
    if (hasEmptySeat) comeIn('empty');
  }

  function welcome(): string {
    if (booking) return `This table is part of ${booking.title}. You can watch and chat.`;
    if (!people) return 'Nobody else is here yet. There is a seat for you.';
    if (hasEmptySeat) return `There is a seat for you with ${people}.`;
    if (door?.seatsOnOffer.length) return `You can ask for a seat and play with ${people}, or watch.`;
    if (room.isRated && showsMatchInPlay(room)) {
      return `A rated match is under way, with ${people}. You can watch and chat, and sit down when it is over.`;
    }
    return `The seats are taken, by ${people}. You can watch and chat, and sit down when one is free.`;
  }

  return (
    <form className="grid grid-cols-1 gap-3" onSubmit={submit}>
      <p className="text-center text-muted">{welcome()}</p>
      <BlockedWarning key={room.players.map(({ id }) => id).join()} code={room.code} />
      <NameField name={name} onChange={(typed) => change({ name: typed })} />
      <FormError>
        {isNameMissed && !name.trim() ? 'Please enter your name.' : enter.error && messageOf(enter.error)}
      </FormError>
      {hasEmptySeat ? (
        <Button type="submit" size="lg" busy={enter.isPending}>
          Take a Seat
        </Button>
      ) : (
        <SeatsOnOffer room={room} disabled={enter.isPending} onChoose={comeIn} />
      )}
      <Button variant="secondary" disabled={enter.isPending} onClick={() => comeIn(null)}>
        Watch
      </Button>
      {booking && (
        <Link href={booking.link} className="text-center underline">
          If you are playing, find your name in the {eventNameAt(room).toLowerCase()}.
        </Link>
      )}
    </form>
  );
}

/** Offers another table. A Play Now table soon frees the seat of a player whose screen is off or slow to load. */
function LookAgain() {
  const actions = (
    <>
      <PlayNowButton />
      <LobbyLink variant="ghost" size="sm" />
    </>
  );
  return (
    <NoticePage title="This table has closed" actions={actions}>
      Nobody stayed at it. Play Now finds you another.
    </NoticePage>
  );
}

export function Invitation({ room, onAsked }: InvitationProps) {
  const [hadSeat] = useState(() => storedSeat()?.code === room.code);
  const removedBy = room.door?.removedBy;
  const comeIn = <ComeIn key="in" {...{ room, onAsked }} />;
  const knocker = <Knocker key="knock" {...{ room, onAsked }} />;
  // At a match in play with a seat that is waiting for its player, the visitor is most likely that player.
  const [isExpected] = useState(
    () => hadSeat || (showsMatchInPlay(room) && seatedPeople(room).some(({ presence }) => presence !== 'present')),
  );
  if (room.terms.finding === 'play-now' && seatedPeople(room).length === 0) return <LookAgain />;
  return (
    <NoticePage
      title={removedBy ? 'You Were Removed' : hadSeat ? 'Welcome Back' : 'Come and play 42'}
      icon={<DominoTile domino="4-2" flat size={52} decorative />}
      actions={<LobbyLink variant="ghost" size="sm" />}
    >
      <div className="grid grid-cols-1 gap-4 text-left text-ink">
        {(removedBy || hadSeat) && (
          <p className="wrap-anywhere text-center text-muted">
            {removedBy
              ? `${removedBy}, the host, removed you from this table.`
              : 'Access Denied to the seat that this browser had: it was given up, or has moved to another device.'}
          </p>
        )}
        {isExpected ? [knocker, comeIn] : [comeIn, knocker]}
        <SignInButton reason="If your seat is under an account, signing in brings it here." />
      </div>
    </NoticePage>
  );
}
