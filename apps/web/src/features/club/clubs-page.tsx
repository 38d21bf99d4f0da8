import { clip, LIMITS } from '@42/protocol';
import { type FormEvent, useState } from 'react';
import { useLocation } from 'wouter';
import { OpenByCode } from '../../play/open-by-code.tsx';
import { PageHeader } from '../../play/page-header.tsx';
import { messageOf, trpc } from '../../play/server/trpc.ts';
import { Button } from '../../ui/button.tsx';
import { FormError } from '../../ui/form-error.tsx';
import { LinkRow } from '../../ui/link-row.tsx';
import { Panel } from '../../ui/panel.tsx';
import { TextField } from '../../ui/text-field.tsx';
import { WHEN_LOOKED_AT } from './use-club.ts';

function NewClub() {
  const [, navigate] = useLocation();
  const [name, setName] = useState('');
  const [organiser, setOrganiser] = useState('');
  const create = trpc.club.create.useMutation({ onSuccess: ({ code }) => navigate(`/clubs/${code}`) });

  function send(event: FormEvent) {
    event.preventDefault();
    create.mutate({ name, organiser, timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone });
  }

  return (
    <Panel title="Start one">
      <form className="grid grid-cols-1 gap-3" onSubmit={send}>
        <p className="leading-snug">
          A club has one link for good, with its notice, what is coming, the season's table and every past event.
        </p>
        <TextField
          label="Club's name"
          required
          value={name}
          onChange={({ target }) => setName(clip(target.value, LIMITS.title))}
        />
        <TextField
          label="Your name"
          hint="You are its first member, and its organiser."
          required
          autoComplete="name"
          value={organiser}
          onChange={({ target }) => setOrganiser(clip(target.value, LIMITS.fullName))}
        />
        <FormError>{create.error && messageOf(create.error)}</FormError>
        <Button type="submit" size="lg" busy={create.isPending}>
          Start the Club
        </Button>
      </form>
    </Panel>
  );
}

export default function ClubsPage() {
  const { data: own = [] } = trpc.club.mine.useQuery(undefined, WHEN_LOOKED_AT);
  return (
    <>
      <PageHeader title="Clubs" />
      <main className="mx-auto grid w-full max-w-lg grid-cols-1 gap-4 px-3 pb-8">
        {own.length > 0 && (
          <Panel title="Yours" className="pb-2! *:mb-0">
            <ul className="divide-y divide-line">
              {own.map(({ code, name, isOrganiser }) => (
                <LinkRow key={code} href={`/clubs/${code}`} title={name}>
                  {isOrganiser ? 'Organiser' : 'Member'} · {code}
                </LinkRow>
              ))}
            </ul>
          </Panel>
        )}
        <Panel title="Find one">
          <OpenByCode basePath="/clubs" />
        </Panel>
        <NewClub />
      </main>
    </>
  );
}
