import { roomCodeIn } from '@42/protocol';
import { keepPreviousData } from '@tanstack/react-query';
import { Link, useSearchParams } from 'wouter';
import { dropKeyFromAddress, useOnKeyInLink } from '../../play/links/use-key-in-link.ts';
import { PageHeader } from '../../play/page-header.tsx';
import { FailedCallPage } from '../../play/server/failed-call-page.tsx';
import { client, codeOf, messageOf, trpc } from '../../play/server/trpc.ts';
import { buttonClass } from '../../ui/button.tsx';
import { FormError } from '../../ui/form-error.tsx';
import { LoadingPage } from '../../ui/loading-page.tsx';
import { TabLinks } from '../../ui/tab-links.tsx';
import { toast } from '../../ui/toast.ts';
import { FrontPart } from './front/front-part.tsx';
import { MorePart } from './more/more-part.tsx';
import { EntryTicks } from './roster/entry-ticks.tsx';
import { RosterPart } from './roster/roster-part.tsx';
import { ClubContext, useClub, useClubChange, WHEN_LOOKED_AT } from './use-club.ts';

/** Whoever opens a member's link becomes that member on this device. */
function useMemberKey(code: string): void {
  const { make } = useClubChange((key: string) => client.club.openLink.mutate({ code, key }), {
    onDone({ name }) {
      dropKeyFromAddress();
      toast({ description: `Welcome, ${name}. The club now knows you here.` });
    },
  });
  useOnKeyInLink('member', make);
}

function Parts({ part, event }: { part?: string; event?: string }) {
  const { code, own } = useClub();
  useMemberKey(code);
  if (event && own?.isOrganiser) return <EntryTicks event={roomCodeIn(event)} />;
  const parts = [
    { name: '', word: 'Club', content: <FrontPart /> },
    ...(own?.isOrganiser ? [{ name: 'roster', word: 'Roster', content: <RosterPart /> }] : []),
    { name: 'more', word: 'More', content: <MorePart /> },
  ];
  const shown = parts.find(({ name }) => name === part) ?? parts[0];
  return (
    <>
      <TabLinks label="Club" path={`/clubs/${code}`} parts={parts} shown={shown?.name} />
      {shown?.content}
    </>
  );
}

export default function ClubPage({ typedCode, part, event }: { typedCode: string; part?: string; event?: string }) {
  const [search] = useSearchParams();
  const asked = { code: roomCodeIn(typedCode), season: search.get('season') ?? undefined };
  const { data, error, refetch } = trpc.club.read.useQuery(asked, {
    ...WHEN_LOOKED_AT,
    placeholderData: keepPreviousData,
  });
  if (data && codeOf(error) !== 'club-not-found') {
    return (
      <ClubContext value={data}>
        <PageHeader title="Club" />
        <main className="mx-auto grid w-full max-w-2xl grid-cols-1 gap-3 px-3 pb-8">
          <h2 className="wrap-anywhere font-display text-3xl leading-tight">{data.name}</h2>
          {error && <FormError>This may be out of date. {messageOf(error)}</FormError>}
          <Parts part={part} event={event} />
        </main>
      </ClubContext>
    );
  }
  if (!error) return <LoadingPage label="Loading the club" />;
  const wayOut = (
    <Link href="/clubs" className={buttonClass({ variant: 'secondary' })}>
      Clubs
    </Link>
  );
  return <FailedCallPage error={error} notFound="No Club" onRetry={refetch} wayOut={wayOut} />;
}
