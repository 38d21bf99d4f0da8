import { useQuery } from '@tanstack/react-query';
import { Lock, RefreshCw } from 'lucide-react';
import { Link } from 'wouter';
import { useLocationProperty } from 'wouter/use-browser-location';
import { LobbyLink } from '../../play/lobby-link.tsx';
import { PageHeader } from '../../play/page-header.tsx';
import { client, codeOf, messageOf, tellFailure, trpc } from '../../play/server/trpc.ts';
import { Button, buttonClass } from '../../ui/button.tsx';
import { LoadingPage } from '../../ui/loading-page.tsx';
import { NoticePage, WaysOut } from '../../ui/notice-page.tsx';
import { Health } from './health.tsx';
import { LiveTables } from './live-tables.tsx';
import { NoticeForm } from './notice-form.tsx';
import { READ_AFRESH } from './read-afresh.ts';
import { Reports } from './reports.tsx';
import { Users } from './users.tsx';

function Dashboard() {
  const health = trpc.operator.health.useQuery(undefined, READ_AFRESH);
  const lock = trpc.operator.lock.useMutation({ onSuccess: () => health.refetch(), onError: tellFailure() });
  const utils = trpc.useUtils();
  if (health.isPending) return <LoadingPage />;
  if (!health.data || codeOf(health.error) === 'not-the-operator') return <CannotOpen error={health.error} />;
  return (
    <>
      <PageHeader title="Operator">
        <Button variant="secondary" size="sm" busy={lock.isPending} onClick={() => lock.mutate()}>
          <Lock /> Lock
        </Button>
      </PageHeader>
      <main className="mx-auto grid max-w-3xl grid-cols-1 gap-4 px-3 pb-8">
        <div className="flex flex-wrap items-center gap-3">
          <Button variant="secondary" size="sm" busy={health.isFetching} onClick={() => utils.operator.invalidate()}>
            <RefreshCw /> Refresh
          </Button>
          <p className="text-muted">As it stood at {new Date(health.dataUpdatedAt).toLocaleTimeString()}</p>
        </div>
        <Health {...health.data} trouble={health.error ? messageOf(health.error) : health.data.trouble} />
        <NoticeForm />
        <LiveTables />
        <Link href="/operator/let-in" className={buttonClass({ variant: 'secondary' })}>
          Let People Back In
        </Link>
        <Reports />
        <Users />
      </main>
    </>
  );
}

function CannotOpen({ error }: { error: unknown }) {
  const isRefused = codeOf(error) === 'not-the-operator';
  return (
    <NoticePage title="Operator" icon={<Lock />} actions={isRefused ? <LobbyLink variant="primary" /> : <WaysOut />}>
      {messageOf(error)}
    </NoticePage>
  );
}

function Entrance({ linkKey }: { linkKey: string }) {
  // The key works only once, so it is sent as a query, which React Query makes once however often this renders.
  const { isPending, error } = useQuery({
    queryKey: ['operator-link', linkKey],
    queryFn: () => client.operator.enter.mutate({ key: linkKey }).then(() => null),
  });
  if (isPending) return <LoadingPage />;
  return error ? <CannotOpen error={error} /> : <Dashboard />;
}

export default function OperatorPage() {
  const linkKey = useLocationProperty(() => location.hash.slice(1));
  return linkKey ? <Entrance linkKey={linkKey} /> : <Dashboard />;
}
