import { roomCodeIn } from '@42/protocol';
import { type FormEvent, useState } from 'react';
import { Link, useLocation } from 'wouter';
import { PageHeader } from '../../../play/page-header.tsx';
import { FailedCallPage } from '../../../play/server/failed-call-page.tsx';
import { messageOf, type Replies, trpc } from '../../../play/server/trpc.ts';
import { Button, buttonClass } from '../../../ui/button.tsx';
import { FormError } from '../../../ui/form-error.tsx';
import { LoadingPage } from '../../../ui/loading-page.tsx';
import { Panel } from '../../../ui/panel.tsx';
import { DayField } from '../format/day-field.tsx';
import { FormatFields, type Plan } from '../format/format-fields.tsx';
import { NAMED_FORMATS } from '../format/named-formats.ts';
import { ClubLink } from './club-link.tsx';

function NewEvent({ club }: { club: Replies['club']['read'] }) {
  const [, navigate] = useLocation();
  const [plan, setPlan] = useState<Plan>({ name: '', format: { venue: 'hall', ...NAMED_FORMATS[0]?.shape } });
  const [day, setDay] = useState<string | undefined>(club.today);
  // A league has a first day among its own fields.
  const isLeague = !!plan.format.league;
  const create = trpc.tournament.create.useMutation({ onSuccess: ({ code }) => navigate(`/tournaments/${code}`) });

  function send(event: FormEvent) {
    event.preventDefault();
    create.mutate({ ...plan, inClub: { club: club.code, day: isLeague ? undefined : day } });
  }

  return (
    <form className="grid grid-cols-1 gap-3" onSubmit={send}>
      <FormatFields isNew plan={plan} onChange={setPlan} />
      {!isLeague && <DayField label="Day" value={day} onChange={setDay} />}
      <FormError>{create.error && messageOf(create.error)}</FormError>
      <Button type="submit" size="lg" busy={create.isPending}>
        Create the Event
      </Button>
    </form>
  );
}

/** Makes a tournament, league or mixer that is one of a club's events. */
export default function NewEventPage({ typedCode }: { typedCode: string }) {
  const { data: club, error, refetch } = trpc.club.read.useQuery({ code: roomCodeIn(typedCode) });
  if (!club && !error) return <LoadingPage label="Loading the club" />;
  if (!club) {
    const wayOut = (
      <Link href="/clubs" className={buttonClass({ variant: 'secondary' })}>
        Clubs
      </Link>
    );
    return <FailedCallPage error={error} notFound="No Club" onRetry={refetch} wayOut={wayOut} />;
  }
  return (
    <>
      <PageHeader title="Club" />
      <main className="mx-auto grid w-full max-w-lg grid-cols-1 gap-3 px-3 pb-8">
        <ClubLink club={club} />
        <Panel title="Plan an event">
          {club.own?.isOrganiser ? <NewEvent club={club} /> : "Only one of the club's organisers can plan an event."}
        </Panel>
      </main>
    </>
  );
}
