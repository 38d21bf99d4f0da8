import { CLUB_LIMITS } from '@42/protocol';
import { useState } from 'react';
import { client } from '../../../play/server/trpc.ts';
import { Button } from '../../../ui/button.tsx';
import { FormDialog } from '../../../ui/form-dialog.tsx';
import { Panel } from '../../../ui/panel.tsx';
import { TextArea } from '../../../ui/text-field.tsx';
import { useClub, useClubChange } from '../use-club.ts';
import { ComingEvents, PastEvents } from './events.tsx';
import { MemberCard, NoOrganiser } from './member-card.tsx';
import { SeasonTable } from './season-table.tsx';

function NoticeDialog({ onClose }: { onClose: () => void }) {
  const club = useClub();
  const [notice, setNotice] = useState(club.notice);
  const sending = useClubChange(() => client.club.edit.mutate({ code: club.code, notice }), {
    onDone: onClose,
    showsFault: true,
  });
  return (
    <FormDialog title="The Notice" send="Save" {...{ sending, onClose }} onSend={() => sending.make()}>
      <TextArea
        label="Notice"
        hint="Anyone with the club's link can read it."
        rows={6}
        maxLength={CLUB_LIMITS.notice}
        value={notice}
        onChange={({ target }) => setNotice(target.value)}
      />
    </FormDialog>
  );
}

function ClubNotice() {
  const { notice, own } = useClub();
  const [isEditing, setEditing] = useState(false);
  if (!notice && !own?.isOrganiser) return null;
  const edit = own?.isOrganiser && (
    <Button variant="secondary" size="sm" aria-label="Edit the notice" onClick={() => setEditing(true)}>
      Edit
    </Button>
  );
  return (
    <Panel title="Notice" action={edit}>
      {notice ? (
        <p className="wrap-anywhere whitespace-pre-line leading-snug">{notice}</p>
      ) : (
        <p className="text-muted leading-snug">Say where and when you meet.</p>
      )}
      {isEditing && <NoticeDialog onClose={() => setEditing(false)} />}
    </Panel>
  );
}

export function FrontPart() {
  const { season } = useClub();
  return (
    <>
      <NoOrganiser />
      <ClubNotice />
      <ComingEvents />
      <MemberCard />
      <SeasonTable />
      <PastEvents key={season.firstDay} />
    </>
  );
}
