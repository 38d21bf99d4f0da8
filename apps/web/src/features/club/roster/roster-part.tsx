import { lazy, Suspense, useState } from 'react';
import { messageOf } from '../../../play/server/trpc.ts';
import { counted } from '../../../table/words/terms.ts';
import { Badge } from '../../../ui/badge.tsx';
import { Button } from '../../../ui/button.tsx';
import { Fold } from '../../../ui/fold.tsx';
import { FormError } from '../../../ui/form-error.tsx';
import { Panel } from '../../../ui/panel.tsx';
import { type RosterMember, useRoster } from '../use-club.ts';
import { MemberDialog, NewMemberDialog } from './member-dialog.tsx';
import { useMemberSearch } from './member-search.tsx';

const PasteDialog = lazy(() => import('./paste-dialog.tsx'));

function MemberList({ members, onOpen }: { members: readonly RosterMember[]; onOpen: (member: RosterMember) => void }) {
  return (
    <ul className="divide-y divide-line">
      {members.map((member) => (
        <li key={member.id} className="flex min-h-12 items-center gap-2 py-1">
          <p className="wrap-anywhere grow leading-snug">
            <b className="block">{member.name}</b> <span className="text-muted text-sm">{member.contact}</span>{' '}
            {member.isOrganiser && <Badge tone="accent">Organiser</Badge>}{' '}
            {member.devices > 0 && <Badge>Connected</Badge>}
          </p>
          <Button
            size="sm"
            variant="secondary"
            className="shrink-0"
            aria-label={`Edit ${member.name}`}
            onClick={() => onOpen(member)}
          >
            Edit
          </Button>
        </li>
      ))}
    </ul>
  );
}

export function RosterPart() {
  const { data: roster, error } = useRoster();
  const [dialog, setDialog] = useState<'new' | 'paste' | { readonly id: string }>();
  const { found, field } = useMemberSearch(roster ?? []);
  const close = () => setDialog(undefined);
  const opened = roster?.find(({ id }) => typeof dialog === 'object' && id === dialog.id);
  const left = found.filter(({ hasLeft }) => hasLeft);
  const title = roster ? counted(roster.filter(({ hasLeft }) => !hasLeft).length, 'member') : 'Roster';
  return (
    <Panel title={title} className="grid grid-cols-1 gap-2 *:mb-0">
      <FormError>{error && messageOf(error)}</FormError>
      <div className="flex flex-wrap gap-2 *:grow">
        <Button size="sm" onClick={() => setDialog('new')}>
          Add a Member
        </Button>
        <Button size="sm" variant="secondary" onClick={() => setDialog('paste')}>
          Paste a List
        </Button>
      </div>
      {field}
      <MemberList members={found.filter(({ hasLeft }) => !hasLeft)} onOpen={setDialog} />
      {left.length > 0 && (
        <Fold title="Those who have left" line={counted(left.length, 'name')}>
          <MemberList members={left} onOpen={setDialog} />
        </Fold>
      )}
      {dialog === 'new' && <NewMemberDialog onClose={close} />}
      <Suspense>{dialog === 'paste' && roster && <PasteDialog roster={roster} onClose={close} />}</Suspense>
      {opened && <MemberDialog member={opened} onClose={close} />}
    </Panel>
  );
}
