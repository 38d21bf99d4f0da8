import { useState } from 'react';
import { useMe } from '../../../play/account/use-me.ts';
import { client } from '../../../play/server/trpc.ts';
import { Button } from '../../../ui/button.tsx';
import { FormDialog } from '../../../ui/form-dialog.tsx';
import { Panel } from '../../../ui/panel.tsx';
import { ConfirmButton } from '../confirm-button.tsx';
import { ContactField } from '../contact.tsx';
import { useClub, useClubChange } from '../use-club.ts';
import { RecordDialog } from './record-dialog.tsx';

export function NoOrganiser() {
  const { code, organisers, own } = useClub();
  if (organisers.length > 0) return null;
  return (
    <Panel title="The club has no organiser" className="grid grid-cols-1 gap-2 *:mb-0">
      <p className="leading-snug">
        Its last organiser has deleted their account. An organiser's link still works, or a member can take over.
      </p>
      {own && !own.hasLeft && (
        <ConfirmButton
          question="Take over as organiser?"
          consequence="The other members' contact details are erased, since they were not given to you. Opening an organiser's link would keep them."
          call={() => client.club.takeOver.mutate({ code })}
        >
          Take Over
        </ConfirmButton>
      )}
    </Panel>
  );
}

function ContactDialog({ onClose }: { onClose: () => void }) {
  const { code, own } = useClub();
  const [contact, setContact] = useState(own?.contact ?? '');
  const sending = useClubChange(() => client.club.setOwnContact.mutate({ code, contact }), {
    onDone: onClose,
    showsFault: true,
  });
  return (
    <FormDialog title="How to Reach You" send="Save" {...{ sending, onClose }} onSend={() => sending.make()}>
      <ContactField value={contact} onChange={setContact} />
    </FormDialog>
  );
}

/** A guest is known only by a cookie, and a club should not be lost with one. */
function OnlyKeyWarning() {
  const { own, organisers } = useClub();
  const isGuest = useMe().data?.user === null;
  if (!isGuest || !own?.isOrganiser || own.hasLink || organisers.length > 1) return null;
  return (
    <p className="leading-snug">
      Only this browser can run the club. In case it is lost, sign in, or tap <b>Edit</b> beside your name under{' '}
      <b>Roster</b> and keep a copy of your own link.
    </p>
  );
}

/** What is the viewer's own, if the club knows which member they are. */
export function MemberCard() {
  const { own, table, season } = useClub();
  const [dialog, setDialog] = useState<'record' | 'contact'>();
  const close = () => setDialog(undefined);
  if (!own) return null;
  const line = table.find(({ member }) => member === own.id);
  return (
    <Panel title={<span className="wrap-anywhere">You are {own.name}</span>} className="grid grid-cols-1 gap-2 *:mb-0">
      <OnlyKeyWarning />
      {line && (
        <p className="wrap-anywhere leading-snug">
          Place {line.place} of {table.length} in {season.name}: won {line.wins}, lost {line.losses}.
        </p>
      )}
      <div className="flex flex-wrap gap-2 *:grow">
        <Button variant="secondary" size="sm" onClick={() => setDialog('record')}>
          Your Record
        </Button>
        {!own.hasLeft && (
          <Button variant="secondary" size="sm" onClick={() => setDialog('contact')}>
            How to Reach You
          </Button>
        )}
      </div>
      {dialog === 'record' && <RecordDialog whose={{ member: own.id }} onClose={close} />}
      {dialog === 'contact' && <ContactDialog onClose={close} />}
    </Panel>
  );
}
