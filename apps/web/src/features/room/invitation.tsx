import { SEATS } from '@42/engine';
import type { RoomView } from '@42/room';
import type { FormEvent } from 'react';
import { LobbyLink } from '../../app/lobby-link.tsx';
import { tellFailure, trpc } from '../../app/trpc.ts';
import { Domino } from '../../table/domino.tsx';
import { listed } from '../../table/words/terms.ts';
import { Button } from '../../ui/button.tsx';
import { NoticePage } from '../../ui/notice-page.tsx';
import { NameField } from '../lobby/name-field.tsx';
import { useSetup } from '../lobby/setup.ts';

interface InvitationProps {
  room: RoomView;
  /** With no player, to watch. */
  onEnter: (playerId?: string) => void;
  onRefused: () => void;
}

export function Invitation({ room, onEnter, onRefused }: InvitationProps) {
  const [{ name }, change] = useSetup();
  const join = trpc.room.join.useMutation({
    onSuccess: ({ playerId }) => onEnter(playerId),
    onError(error) {
      tellFailure()(error);
      onRefused();
    },
  });
  const icon = <Domino domino="4-2" flat size={52} decorative />;
  const people = listed(room.players.flatMap((player) => (player.isBot ? [] : [player.name])));

  if (!room.hostId) {
    return (
      <NoticePage title="This game has finished" icon={icon} actions={<LobbyLink variant="primary" />}>
        Everyone has left the table.
      </NoticePage>
    );
  }

  if (room.players.length >= SEATS.length) {
    const actions = (
      <>
        <Button onClick={() => onEnter()}>Watch</Button>
        <LobbyLink />
      </>
    );
    return (
      <NoticePage
        title={room.phase === 'finished' ? 'This game has finished' : 'This room is full'}
        {...{ icon, actions }}
      >
        You can watch {people} play. Onlookers see no hands.
      </NoticePage>
    );
  }

  function submit(event: FormEvent) {
    event.preventDefault();
    join.mutate({ code: room.code, name });
  }

  return (
    <NoticePage title="Come and play 42" icon={icon}>
      <p>There is a seat for you with {people}.</p>
      <form className="mt-3 grid gap-3 text-left text-ink" onSubmit={submit}>
        <NameField name={name} onChange={(typed) => change({ name: typed })} />
        <Button type="submit" size="lg" busy={join.isPending} disabled={!name.trim()}>
          Take a Seat
        </Button>
      </form>
    </NoticePage>
  );
}
