import { clip, LIMITS, roomCodeIn } from '@42/protocol';
import { useState } from 'react';
import { useLocation } from 'wouter';
import { client, progressOf, trpc } from '../../../play/server/trpc.ts';
import { Button } from '../../../ui/button.tsx';
import { FormDialog } from '../../../ui/form-dialog.tsx';
import { Panel } from '../../../ui/panel.tsx';
import { SelectField } from '../../../ui/select.tsx';
import { TextField } from '../../../ui/text-field.tsx';
import { useClub, useClubChange } from '../use-club.ts';

const zoneInWords = (zone: string) => zone.replaceAll('_', ' ');

function DetailsDialog({ onClose }: { onClose: () => void }) {
  const club = useClub();
  const [name, setName] = useState(club.name);
  const [timeZone, setTimeZone] = useState(club.timeZone);
  const sending = useClubChange(() => client.club.edit.mutate({ code: club.code, name, timeZone }), {
    onDone: onClose,
    showsFault: true,
  });
  const zones = [...new Set([club.timeZone, ...Intl.supportedValuesOf('timeZone')])].sort();
  return (
    <FormDialog title="Name and Time Zone" send="Save" {...{ sending, onClose }} onSend={() => sending.make()}>
      <TextField
        label="Club's name"
        required
        value={name}
        onChange={({ target }) => setName(clip(target.value, LIMITS.title))}
      />
      <SelectField
        label="Time zone"
        options={zones.map((value) => ({ value, label: zoneInWords(value) }))}
        value={timeZone}
        onChange={setTimeZone}
      />
    </FormDialog>
  );
}

/** Years of results go with a club, so two taps are not enough: its code must be typed. */
function DeleteDialog({ onClose }: { onClose: () => void }) {
  const { code } = useClub();
  const [, navigate] = useLocation();
  const [typed, setTyped] = useState('');
  const remove = trpc.club.remove.useMutation({ onSuccess: () => navigate('/clubs') });
  return (
    <FormDialog
      title="Delete the club?"
      description="Its roster, notice and season tables go for good, and so does each event once it has been idle for 400 days. Export first whatever you want to keep."
      send="Delete for Good"
      variant="danger"
      hasCancel
      canSend={roomCodeIn(typed) === code}
      sending={progressOf(remove)}
      onClose={onClose}
      onSend={() => remove.mutate({ code })}
    >
      <TextField
        label={`Type ${code}`}
        autoCapitalize="characters"
        autoComplete="off"
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
      />
    </FormDialog>
  );
}

export function ClubSettings() {
  const { timeZone } = useClub();
  const [dialog, setDialog] = useState<'details' | 'delete'>();
  const close = () => setDialog(undefined);
  return (
    <Panel title="The club" className="grid grid-cols-1 gap-2 *:mb-0">
      <p className="wrap-anywhere leading-snug">Its days are those of {zoneInWords(timeZone)}.</p>
      <div className="flex flex-wrap gap-2 *:grow">
        <Button variant="secondary" size="sm" onClick={() => setDialog('details')}>
          Name and Time Zone
        </Button>
        <Button variant="secondary" size="sm" onClick={() => setDialog('delete')}>
          Delete the Club
        </Button>
      </div>
      {dialog === 'details' && <DetailsDialog onClose={close} />}
      {dialog === 'delete' && <DeleteDialog onClose={close} />}
    </Panel>
  );
}
