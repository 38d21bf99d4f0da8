import { clip, LIMITS } from '@42/protocol';
import { dayInWords } from '@42/tournament';
import { useState } from 'react';
import { client } from '../../../play/server/trpc.ts';
import { Button } from '../../../ui/button.tsx';
import { FormDialog } from '../../../ui/form-dialog.tsx';
import { Panel } from '../../../ui/panel.tsx';
import { TextField } from '../../../ui/text-field.tsx';
import { ConfirmButton } from '../confirm-button.tsx';
import { type ShownClub, useClub, useClubChange } from '../use-club.ts';

type Season = ShownClub['season'];

function SeasonDialog({ season, onClose }: { season?: Season; onClose: () => void }) {
  const { code, today, seasons } = useClub();
  const [name, setName] = useState(season?.name ?? '');
  const [firstDay, setFirstDay] = useState(season?.firstDay ?? today);
  const sending = useClubChange(() => client.club.saveSeason.mutate({ code, name, firstDay, was: season?.firstDay }), {
    onDone: onClose,
    showsFault: true,
  });
  return (
    <FormDialog
      title={season ? 'Edit a Season' : 'A New Season'}
      send="Save"
      {...{ sending, onClose }}
      onSend={() => sending.make()}
    >
      <TextField
        label="Season's name"
        required
        value={name}
        onChange={({ target }) => setName(clip(target.value, LIMITS.fullName))}
      />
      <TextField
        label="First day"
        type="date"
        hint="Its table has the events from this day until the next season begins."
        required
        value={firstDay}
        onChange={({ target }) => setFirstDay(target.value)}
      />
      {season && seasons.length > 1 && (
        <ConfirmButton
          question="Remove this season?"
          consequence={`The events of ${season.name} are kept, and count in the season next to it.`}
          call={() => client.club.removeSeason.mutate({ code, firstDay: season.firstDay })}
          onDone={onClose}
        >
          Remove the Season
        </ConfirmButton>
      )}
    </FormDialog>
  );
}

export function Seasons() {
  const { seasons } = useClub();
  const [dialog, setDialog] = useState<{ readonly season?: Season }>();
  return (
    <Panel title="Seasons" className="grid grid-cols-1 gap-2 *:mb-0">
      <Button variant="secondary" size="sm" onClick={() => setDialog({})}>
        Start a New Season
      </Button>
      <ul className="divide-y divide-line">
        {seasons.toReversed().map((season) => (
          <li key={season.firstDay} className="flex min-h-12 items-center gap-2 py-1">
            <p className="wrap-anywhere grow leading-snug">
              <b className="block">{season.name}</b>{' '}
              <span className="text-muted text-sm">From {dayInWords(season.firstDay)}</span>
            </p>
            <Button
              size="sm"
              variant="secondary"
              className="shrink-0"
              aria-label={`Edit ${season.name}`}
              onClick={() => setDialog({ season })}
            >
              Edit
            </Button>
          </li>
        ))}
      </ul>
      {dialog && <SeasonDialog season={dialog.season} onClose={() => setDialog(undefined)} />}
    </Panel>
  );
}
