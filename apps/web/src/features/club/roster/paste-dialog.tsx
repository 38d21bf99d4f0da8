import { memberKeyOf, parseSheet, readRoster } from '@42/protocol';
import Papa from 'papaparse';
import { useMemo, useState } from 'react';
import { client } from '../../../play/server/trpc.ts';
import { counted, listed } from '../../../table/words/terms.ts';
import { Checkbox } from '../../../ui/checkbox.tsx';
import { FormDialog } from '../../../ui/form-dialog.tsx';
import { FormError } from '../../../ui/form-error.tsx';
import { TextArea } from '../../../ui/text-field.tsx';
import { type RosterMember, useClub, useClubChange } from '../use-club.ts';

const MAX_NAMED = 10;

export default function PasteDialog({ roster, onClose }: { roster: readonly RosterMember[]; onClose: () => void }) {
  const { code } = useClub();
  const [text, setText] = useState('');
  const [skipsFaults, setSkipsFaults] = useState(false);
  const { lines, faults } = useMemo(() => readRoster(parseSheet(text, Papa.parse)), [text]);
  const known = new Set(roster.map(({ name }) => memberKeyOf(name)));
  const members = lines.filter(({ name }) => !known.has(memberKeyOf(name)));
  const again = lines.flatMap(({ name }) => (known.has(memberKeyOf(name)) ? name : []));
  const sending = useClubChange(() => client.club.addMembers.mutate({ code, members }), {
    onDone: onClose,
    showsFault: true,
  });
  return (
    <FormDialog
      title="Members from a List"
      send="Add These Members"
      canSend={members.length > 0 && (faults.length === 0 || skipsFaults)}
      {...{ sending, onClose }}
      onSend={() => sending.make()}
    >
      <TextArea
        label="Paste the cells"
        hint={
          !text && 'A row for each member, with any phone number or e-mail address. You see them before they are added.'
        }
        rows={4}
        value={text}
        onChange={({ target }) => {
          setText(target.value);
          setSkipsFaults(false);
        }}
      />
      {faults.length > 0 && (
        <div className="wrap-anywhere">
          <FormError>{faults.slice(0, MAX_NAMED).join(' ')}</FormError>
          {lines.length > 0 && (
            <Checkbox
              label={`Leave out ${counted(faults.length, 'row')}`}
              checked={skipsFaults}
              onChange={setSkipsFaults}
            />
          )}
        </div>
      )}
      {lines.length > 0 && (
        <section aria-label="To be added" className="wrap-anywhere">
          <p role="status" className="font-semibold">
            This adds {members.length > 0 ? counted(members.length, 'member') : 'nobody'}.
          </p>
          {again.length > 0 && (
            <p className="leading-snug">
              On the roster already, and left as they are:{' '}
              {again.length > MAX_NAMED ? counted(again.length, 'name') : listed(again)}. Give a namesake an initial or
              a nickname.
            </p>
          )}
          <ol className="divide-y divide-line">
            {members.map(({ name, contact }, index) => (
              <li key={index} className="py-1 leading-snug">
                <b>{name}</b> <span className="text-muted text-sm">{contact}</span>
              </li>
            ))}
          </ol>
        </section>
      )}
    </FormDialog>
  );
}
