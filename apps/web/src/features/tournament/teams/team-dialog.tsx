import { clip, LIMITS } from '@42/protocol';
import {
  type Format,
  hasSchedule,
  hasStarted,
  partnersChange,
  type TeamMember,
  type TournamentTeam,
} from '@42/tournament';
import { type ReactNode, useState } from 'react';
import { client, trpc } from '../../../play/server/trpc.ts';
import { Button } from '../../../ui/button.tsx';
import { ConfirmDialog } from '../../../ui/confirm-dialog.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { TextField } from '../../../ui/text-field.tsx';
import { useChange, useDesk, useDirectorChange } from '../desk.tsx';
import { ContactsFold } from '../league/contacts.tsx';
import { TeamLink } from '../people/team-link.tsx';

interface NameFormProps {
  label: string;
  name: string;
  most: number;
  /** The word on its button, once the name has been changed. */
  send: string;
  onSend: (name: string) => void;
  /** A second thing that can be done with the new name. */
  other?: (name: string) => ReactNode;
}

function NameForm({ label, name, most, send, onSend, other }: NameFormProps) {
  const [typed, setTyped] = useState(name);
  return (
    <form
      className="grid grid-cols-1 gap-2"
      onSubmit={(event) => {
        event.preventDefault();
        if (typed !== name) onSend(typed);
      }}
    >
      <TextField label={label} value={typed} onChange={({ target }) => setTyped(clip(target.value, most))} />
      {typed !== name && (
        <div className="flex flex-wrap gap-2 *:grow">
          <Button type="submit" size="sm">
            {send}
          </Button>
          {other?.(typed)}
        </div>
      )}
    </form>
  );
}

/** The words for a team that leaves after the start: the button, the question's end, and what follows. */
const LEAVING: Readonly<Record<Format['kind'], { button: string; done: string; outcome: string }>> = {
  stages: {
    button: 'Gone Home',
    done: 'gone home',
    outcome:
      'They forfeit what they have left to play, and are drawn no more. A score that awaits confirmation is kept.',
  },
  duplicate: {
    button: 'Gone Home',
    done: 'gone home',
    outcome: 'Bots take their seats from the next deal. If that leaves nobody at their table, they cannot come back.',
  },
  league: {
    button: 'Withdrawn',
    done: 'withdrawn',
    outcome:
      'What they have played stands, and they forfeit the rest. A team that joins later takes their place in the schedule.',
  },
  mixer: { button: 'Gone Home', done: 'gone home', outcome: 'Their games so far count, and they are drawn no more.' },
};

/** For the director: a team, or a player who has none yet. */
export function TeamDialog({ entrant, onClose }: { entrant: TournamentTeam | TeamMember; onClose: () => void }) {
  const { code, tournament, claimed } = useDesk();
  const teamCode = trpc.tournament.teamCodes.useQuery({ code }, { staleTime: 0 }).data?.[entrant.id];
  const free = useChange((player: string) => client.tournament.free.mutate({ code, player }));
  const [isConfirming, setConfirming] = useState(false);
  const change = useDirectorChange();
  const finish = useDirectorChange({ onDone: onClose });
  const team = 'players' in entrant ? entrant : undefined;
  const goesHome = !!team && hasStarted(tournament);
  const leaving = LEAVING[tournament.format.kind];
  const hasTeams = !partnersChange(tournament.format);
  const isScheduled = hasSchedule(tournament.format);
  const isTeam = !!team && hasTeams;
  const replace = isScheduled ? 'Replace for Good' : 'Substitute';
  const takeOut = () =>
    finish.make(goesHome ? { type: 'set-gone', team: team.id, isGone: true } : { type: 'strike-out', id: entrant.id });
  const ending = team?.isGone ? (
    <Button onClick={() => finish.make({ type: 'set-gone', team: team.id, isGone: false })}>They Are Back</Button>
  ) : (
    <Button variant="secondary" onClick={() => setConfirming(true)}>
      {goesHome ? leaving.button : 'Remove'}
    </Button>
  );
  return (
    <Dialog title={isTeam ? 'Team' : 'Player'} onClose={onClose} footer={ending}>
      <div className="grid grid-cols-1 gap-3">
        {isTeam && (
          <NameForm
            key={team.name}
            label="Team name"
            name={team.name}
            most={LIMITS.title}
            send="Rename"
            onSend={(name) => change.make({ type: 'rename-team', team: team.id, name })}
          />
        )}
        {(team?.players ?? [entrant]).map(({ id, name }, index) => (
          <div key={id} className="grid grid-cols-1 gap-2">
            <NameForm
              label={isTeam ? `Player ${index + 1}` : 'Name'}
              name={name}
              most={LIMITS.fullName}
              send="Correct the Spelling"
              onSend={(typed) => change.make({ type: 'rename-player', player: id, name: typed })}
              other={(typed) =>
                hasTeams && (
                  <Button
                    size="sm"
                    variant="secondary"
                    onClick={() => change.make({ type: 'substitute', player: id, name: typed })}
                  >
                    {replace}
                  </Button>
                )
              }
            />
            {claimed.includes(id) && (
              <Button variant="secondary" size="sm" className="wrap-anywhere" onClick={() => free.make(id)}>
                Free {name} for Another Device
              </Button>
            )}
          </div>
        ))}
        <p className="text-muted text-sm">
          For a new spelling{hasTeams && ' or a new player'}, type over the name.
          {isScheduled && ' For a substitute in one match, open that match.'}
        </p>
        {isScheduled && <ContactsFold title="How to reach them" players={team?.players ?? [entrant]} />}
        {teamCode && <TeamLink entrant={entrant.id} teamCode={teamCode} summary="Their code and link" />}
      </div>
      <ConfirmDialog
        open={isConfirming}
        title={goesHome ? `Has ${entrant.name} ${leaving.done}?` : `Remove ${entrant.name}?`}
        description={goesHome ? leaving.outcome : 'They can sign up again.'}
        no="No"
        yes={goesHome ? `Yes, ${leaving.button}` : 'Yes, Remove'}
        variant="danger"
        busy={finish.isPending}
        onNo={() => setConfirming(false)}
        onYes={takeOut}
      />
    </Dialog>
  );
}
