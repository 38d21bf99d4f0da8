import { useState } from 'react';
import { client } from '../../../play/server/trpc.ts';
import { Button } from '../../../ui/button.tsx';
import { FormDialog } from '../../../ui/form-dialog.tsx';
import { Panel } from '../../../ui/panel.tsx';
import { TextField } from '../../../ui/text-field.tsx';
import { useClub, useClubChange } from '../use-club.ts';

function AdoptDialog({ onClose }: { onClose: () => void }) {
  const club = useClub();
  const [code, setCode] = useState('');
  const [day, setDay] = useState(club.today);
  const sending = useClubChange(() => client.tournament.joinClub.mutate({ code, club: club.code, day }), {
    onDone: onClose,
    showsFault: true,
  });
  return (
    <FormDialog
      title="Bring In a Tournament"
      send="Bring It In"
      {...{ sending, onClose }}
      onSend={() => sending.make()}
    >
      <TextField
        label="Its link or code"
        required
        autoComplete="off"
        value={code}
        onChange={({ target }) => setCode(target.value)}
      />
      <TextField
        label="Its day"
        type="date"
        hint="This decides its season."
        required
        value={day}
        onChange={({ target }) => setDay(target.value)}
      />
    </FormDialog>
  );
}

export function EarlierTournaments() {
  const [isOpen, setOpen] = useState(false);
  return (
    <Panel title="Earlier tournaments" className="grid grid-cols-1 gap-2 *:mb-0">
      <p className="leading-snug">A tournament that you made by itself can become one of the club's events.</p>
      <Button variant="secondary" size="sm" onClick={() => setOpen(true)}>
        Bring In a Tournament
      </Button>
      {isOpen && <AdoptDialog onClose={() => setOpen(false)} />}
    </Panel>
  );
}
