// The parts of a tournament's page that it has only as one of a club's events.
import { allPlayers, dayInWords, hasSchedule } from '@42/tournament';
import { useState } from 'react';
import { Link } from 'wouter';
import { client, progressOf, trpc } from '../../../play/server/trpc.ts';
import { Button, buttonClass } from '../../../ui/button.tsx';
import { ConfirmDialog } from '../../../ui/confirm-dialog.tsx';
import { FormDialog } from '../../../ui/form-dialog.tsx';
import { Panel } from '../../../ui/panel.tsx';
import { TextField } from '../../../ui/text-field.tsx';
import { useChange, useDesk } from '../desk.tsx';

/** The roster is for the club's organisers, so a helper has no such button. */
export function RosterLink() {
  const { code, club, isOrganiser } = useDesk();
  if (!club || !isOrganiser) return null;
  return (
    <Link href={`/clubs/${club.code}/enter/${code}`} className={buttonClass({ size: 'sm' })}>
      From the Roster
    </Link>
  );
}

/** A member who opened their own link only after they were entered needs no team code either. */
export function RosterClaim() {
  const { tournament, onRoster } = useDesk();
  const player = allPlayers(tournament).find(({ id }) => id === onRoster);
  const claim = useChange((id: string, { code }) => client.tournament.claim.mutate({ code, player: id }));
  if (!player) return null;
  return (
    <Panel title="You are entered" className="grid grid-cols-1">
      <Button className="wrap-anywhere" busy={claim.isPending} onClick={() => claim.make(player.id)}>
        Play as {player.name}
      </Button>
    </Panel>
  );
}

function DayDialog({ club, day, onClose }: { club: string; day: string; onClose: () => void }) {
  const { code } = useDesk();
  const utils = trpc.useUtils();
  const [typed, setTyped] = useState(day);
  const move = trpc.club.moveEvent.useMutation({ onSuccess: () => utils.club.invalidate().then(onClose) });
  return (
    <FormDialog
      title="The Event's Day"
      send="Save"
      sending={progressOf(move)}
      onClose={onClose}
      onSend={() => move.mutate({ code: club, event: code, day: typed })}
    >
      <TextField
        label="Day"
        type="date"
        hint="The club lists it under this day, which also decides its season."
        required
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
      />
    </FormDialog>
  );
}

function PlaceInClub({ club }: { club: { readonly code: string; readonly name: string } }) {
  const { code, tournament } = useDesk();
  const [dialog, setDialog] = useState<'day' | 'leave'>();
  const close = () => setDialog(undefined);
  const { data: place } = trpc.club.event.useQuery({ code: club.code, event: code }, { staleTime: 0 });
  const leave = useChange((_: undefined) => client.tournament.leaveClub.mutate({ code }), { onDone: close });
  return (
    <Panel title="In the club" className="grid grid-cols-1 gap-2 *:mb-0">
      {place && (
        <p className="wrap-anywhere leading-snug">
          Its day is {dayInWords(place.day)}, so it counts in {place.season}. Every organiser directs it.
        </p>
      )}
      <div className="flex flex-wrap gap-2 *:grow">
        {!hasSchedule(tournament.format) && (
          <Button variant="secondary" size="sm" disabled={!place} onClick={() => setDialog('day')}>
            Change Its Day
          </Button>
        )}
        <Button variant="secondary" size="sm" onClick={() => setDialog('leave')}>
          Take It Out of the Club
        </Button>
      </div>
      {dialog === 'day' && place && <DayDialog club={club.code} day={place.day} onClose={close} />}
      <ConfirmDialog
        open={dialog === 'leave'}
        title="Take it out of the club?"
        description={`Its results leave the tables of ${club.name}. You direct it by itself, and it is kept for 400 idle days.`}
        no="Leave It"
        yes="Take It Out"
        variant="danger"
        busy={leave.isPending}
        onNo={close}
        onYes={() => leave.make(undefined)}
      />
    </Panel>
  );
}

export function ClubPanel() {
  const { club, isOrganiser } = useDesk();
  return club && isOrganiser ? <PlaceInClub club={club} /> : null;
}
