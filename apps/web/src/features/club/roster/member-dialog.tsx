import { clip, LIMITS } from '@42/protocol';
import { useState } from 'react';
import { client } from '../../../play/server/trpc.ts';
import { Button } from '../../../ui/button.tsx';
import { Fold } from '../../../ui/fold.tsx';
import { FormDialog } from '../../../ui/form-dialog.tsx';
import { TextField } from '../../../ui/text-field.tsx';
import { ConfirmButton } from '../confirm-button.tsx';
import { ContactField } from '../contact.tsx';
import { type RosterMember, useClub, useClubChange } from '../use-club.ts';
import { MemberLink } from './member-link.tsx';

function NameField({ value, hint, onChange }: { value: string; hint?: string; onChange: (name: string) => void }) {
  return (
    <TextField
      label="Name"
      required
      autoComplete="off"
      {...{ value, hint }}
      onChange={({ target }) => onChange(clip(target.value, LIMITS.fullName))}
    />
  );
}

export function NewMemberDialog({ onClose }: { onClose: () => void }) {
  const { code } = useClub();
  const [name, setName] = useState('');
  const [contact, setContact] = useState('');
  const sending = useClubChange(() => client.club.addMembers.mutate({ code, members: [{ name, contact }] }), {
    onDone: onClose,
    showsFault: true,
  });
  return (
    <FormDialog title="Add a Member" send="Add" {...{ sending, onClose }} onSend={() => sending.make()}>
      <NameField value={name} hint="They need no account, and no phone." onChange={setName} />
      <ContactField value={contact} onChange={setContact} />
    </FormDialog>
  );
}

function Membership({ member: { id, name, isOrganiser, hasLeft } }: { member: RosterMember }) {
  const { code } = useClub();
  const change = (changes: Partial<RosterMember>) => client.club.changeMember.mutate({ code, member: id, changes });
  const bringBack = useClubChange(() => change({ hasLeft: false }));
  const linksEnd = isOrganiser
    ? " The members' links that they made stop working, but whoever has opened one stays."
    : '';
  return (
    <Fold title="In the club" line={hasLeft ? 'Has left' : isOrganiser ? 'An organiser' : 'A member'}>
      {isOrganiser && (
        <ConfirmButton
          question="Organiser no longer?"
          consequence={`${name} stays a member, and stops directing the club's events.${linksEnd}`}
          call={() => change({ isOrganiser: false })}
        >
          Stop Being an Organiser
        </ConfirmButton>
      )}
      {!isOrganiser && !hasLeft && (
        <ConfirmButton
          question="Another organiser?"
          consequence={`Whoever has opened ${name}'s link, or opens it later, can do all that you can: direct every event, see contact details and remove you.`}
          call={() => change({ isOrganiser: true })}
        >
          Make an Organiser
        </ConfirmButton>
      )}
      {hasLeft ? (
        <Button variant="secondary" size="sm" busy={bringBack.isPending} onClick={() => bringBack.make()}>
          They Are Back
        </Button>
      ) : (
        <ConfirmButton
          question="Have they left?"
          consequence={`${name} keeps their results, and can come back. Their contact details are erased.${linksEnd}`}
          call={() => change({ hasLeft: true })}
        >
          Has Left the Club
        </ConfirmButton>
      )}
      <ConfirmButton
        question="Remove this name?"
        consequence={`${name} goes from the roster, with their contact details. This is for a name that was added by mistake.`}
        call={() => client.club.removeMember.mutate({ code, member: id })}
      >
        Remove the Name
      </ConfirmButton>
    </Fold>
  );
}

export function MemberDialog({ member, onClose }: { member: RosterMember; onClose: () => void }) {
  const { code } = useClub();
  // Only what has been typed over is sent, so that a change that somebody else makes meanwhile is kept.
  const [changes, setChanges] = useState<{ name?: string; contact?: string }>({});
  const sending = useClubChange(() => client.club.changeMember.mutate({ code, member: member.id, changes }), {
    onDone: onClose,
    showsFault: true,
  });
  return (
    <FormDialog title="Edit a Member" send="Save" {...{ sending, onClose }} onSend={() => sending.make()}>
      <NameField
        value={changes.name ?? member.name}
        hint="Their results follow them to a new name."
        onChange={(name) => setChanges({ ...changes, name })}
      />
      {!member.hasLeft && (
        <ContactField
          value={changes.contact ?? member.contact}
          onChange={(contact) => setChanges({ ...changes, contact })}
        />
      )}
      <MemberLink member={member} />
      <Membership member={member} />
    </FormDialog>
  );
}
