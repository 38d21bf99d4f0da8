import { type FormEvent, useState } from 'react';
import { useLocation } from 'wouter';
import { OpenByCode } from '../../play/open-by-code.tsx';
import { PageHeader } from '../../play/page-header.tsx';
import { messageOf, tellFailure, trpc } from '../../play/server/trpc.ts';
import { useOwnTournaments } from '../../play/server/use-own-tournaments.ts';
import { nameOrPlayer, useSetup } from '../../play/setup/setup.ts';
import { Button } from '../../ui/button.tsx';
import { FormError } from '../../ui/form-error.tsx';
import { LinkRow } from '../../ui/link-row.tsx';
import { Panel } from '../../ui/panel.tsx';
import { FormatFields, type Plan } from './format/format-fields.tsx';
import { NAMED_FORMATS } from './format/named-formats.ts';

const STATUS = { open: 'Signing up', playing: 'Being played', over: 'Over' };

function SoloDuplicate() {
  const [, navigate] = useLocation();
  const [{ name }] = useSetup();
  const start = trpc.tournament.startSolo.useMutation({
    onSuccess: ({ room }) => navigate(`/game/${room}`),
    onError: tellFailure(),
  });
  return (
    <Panel title="By yourself" className="grid grid-cols-1 gap-2 *:mb-0">
      <p className="leading-snug">Play eight deals, and see what three tables of bots made of the same dominoes.</p>
      <Button variant="secondary" busy={start.isPending} onClick={() => start.mutate({ name: nameOrPlayer(name) })}>
        Play Duplicate Against Bots
      </Button>
    </Panel>
  );
}

export default function TournamentsPage() {
  const [, navigate] = useLocation();
  const own = useOwnTournaments();
  const utils = trpc.useUtils();
  const [plan, setPlan] = useState<Plan>({ name: '', format: { venue: 'hall', ...NAMED_FORMATS[0]?.shape } });
  const create = trpc.tournament.create.useMutation({
    onSuccess(made) {
      void utils.tournament.mine.invalidate();
      navigate(`/tournaments/${made.code}`);
    },
  });

  function send(event: FormEvent) {
    event.preventDefault();
    create.mutate(plan);
  }

  return (
    <>
      <PageHeader title="Tournaments" />
      <main className="mx-auto grid w-full max-w-lg grid-cols-1 gap-4 px-3 pb-8">
        {own.length > 0 && (
          <Panel title="Yours" className="pb-2! *:mb-0">
            <ul className="divide-y divide-line">
              {own.map((each) => (
                <LinkRow key={each.code} href={`/tournaments/${each.code}`} title={each.name}>
                  {STATUS[each.status]} · {each.code}
                </LinkRow>
              ))}
            </ul>
          </Panel>
        )}
        <Panel title="Join one">
          <OpenByCode basePath="/tournaments" />
        </Panel>
        <SoloDuplicate />
        <Panel title="Run one">
          <form className="grid grid-cols-1 gap-3" onSubmit={send}>
            <FormatFields isNew plan={plan} onChange={setPlan} />
            <FormError>{create.error && messageOf(create.error)}</FormError>
            <Button type="submit" size="lg" busy={create.isPending}>
              Create Tournament
            </Button>
          </form>
        </Panel>
      </main>
    </>
  );
}
