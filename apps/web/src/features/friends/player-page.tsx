import { useState } from 'react';
import { Link } from 'wouter';
import { SignInButton } from '../../play/account/sign-in-button.tsx';
import { useMe } from '../../play/account/use-me.ts';
import { FriendButton, useTiesChanged } from '../../play/friends/friend-button.tsx';
import { LobbyLink } from '../../play/lobby-link.tsx';
import { PageHeader } from '../../play/page-header.tsx';
import { RatingCard } from '../../play/ratings/rating-card.tsx';
import { FailedCallPage } from '../../play/server/failed-call-page.tsx';
import { type Replies, trpc } from '../../play/server/trpc.ts';
import { listed } from '../../table/words/terms.ts';
import { Button, buttonClass } from '../../ui/button.tsx';
import { Checkbox } from '../../ui/checkbox.tsx';
import { ConfirmDialog } from '../../ui/confirm-dialog.tsx';
import { LoadingPage } from '../../ui/loading-page.tsx';
import { Panel } from '../../ui/panel.tsx';
import { recordInWords } from './record-words.ts';
import { RemoveFriend } from './remove-friend.tsx';

type Page = Replies['friend']['page'];

const OUTCOMES = { won: 'Won', lost: 'Lost', left: 'Walked out at' };

function RecentMatches({ matches }: Pick<NonNullable<Page['play']>, 'matches'>) {
  const lines = matches.map((match, number) => ({ ...match, number }));
  return (
    <Panel title="Recent matches">
      {lines.length === 0 && <p className="text-muted">None yet.</p>}
      <ol className="divide-y divide-line">
        {lines.map(({ number, at, outcome, score, partner, opponents }) => (
          <li key={number} className="wrap-anywhere py-1.5 leading-snug">
            <b>
              {OUTCOMES[outcome]} {score.join('–')}
            </b>{' '}
            with {partner}, against {listed(opponents)}{' '}
            <span className="block text-muted text-sm">
              {new Date(at).toLocaleDateString([], { dateStyle: 'medium' })}
            </span>
          </li>
        ))}
      </ol>
    </Panel>
  );
}

function Own({ isPrivate }: Page) {
  const change = trpc.friend.setPrivate.useMutation(useTiesChanged());
  return (
    <>
      <Checkbox
        label="Keep this page private"
        hint="Others then see only your name here. The boards and the tables that you sit at still show your rating."
        checked={change.isPending ? change.variables.isPrivate : isPrivate}
        onChange={(isOn) => change.mutate({ isPrivate: isOn })}
      />
      <Link href="/friends" className={buttonClass({ variant: 'secondary', size: 'sm' })}>
        Friends
      </Link>
    </>
  );
}

function Blocked({ name, blockId }: { name: string; blockId: string }) {
  const unblock = trpc.stranger.unblock.useMutation(useTiesChanged());
  return (
    <div className="flex flex-wrap items-center justify-between gap-2">
      <p className="wrap-anywhere">You have blocked {name}.</p>
      <Button size="sm" variant="secondary" busy={unblock.isPending} onClick={() => unblock.mutate({ id: blockId })}>
        Unblock
      </Button>
    </div>
  );
}

function Others({ id, name, tie }: Page & { id: string }) {
  const [isAsking, setAsking] = useState(false);
  const close = () => setAsking(false);
  const block = trpc.stranger.blockAccount.useMutation({ ...useTiesChanged(), onSettled: close });
  const { data: records } = trpc.friend.records.useQuery(undefined, { staleTime: 0 });
  return (
    <>
      <p className="leading-snug empty:hidden">{recordInWords(records?.find((record) => record.id === id))}</p>
      <div className="flex flex-wrap items-center gap-2">
        <FriendButton {...{ id, name, tie }} />
        {tie === 'friend' && <RemoveFriend {...{ id, name }} />}
        <Button size="sm" variant="secondary" onClick={() => setAsking(true)}>
          Block
        </Button>
      </div>
      <ConfirmDialog
        open={isAsking}
        title={`Block ${name}?`}
        description="They cannot sit at your table, invite you or be your friend. A tournament or a league may still draw you together."
        no="No"
        yes="Yes, Block"
        variant="danger"
        onNo={close}
        onYes={() => block.mutate({ id })}
      />
    </>
  );
}

export default function PlayerPage({ id }: { id: string }) {
  const isSignedIn = !!useMe().data?.user;
  const {
    data: page,
    error,
    refetch,
  } = trpc.friend.page.useQuery({ id }, { staleTime: 0, refetchOnWindowFocus: true, refetchOnReconnect: true });
  if (!page && !error) return <LoadingPage />;
  if (!page)
    return (
      <FailedCallPage error={error} notFound="No Player" onRetry={refetch} wayOut={<LobbyLink variant="secondary" />} />
    );
  return (
    <>
      <PageHeader title="Player" />
      <main className="mx-auto grid w-full max-w-lg grid-cols-1 gap-4 px-3 pb-8">
        <Panel title={<bdi className="wrap-anywhere">{page.name}</bdi>} className="grid grid-cols-1 gap-3 *:mb-0">
          {page.play ? <RatingCard rating={page.play.rating} /> : <p className="text-muted">This page is private.</p>}
          {page.isOwn && <Own {...page} />}
          {page.blockId ? (
            <Blocked name={page.name} blockId={page.blockId} />
          ) : (
            <>
              {isSignedIn && !page.isOwn && <Others {...page} id={id} />}
              <SignInButton reason={`Sign in to add ${page.name} as a friend.`} />
            </>
          )}
        </Panel>
        {page.play && <RecentMatches matches={page.play.matches} />}
      </main>
    </>
  );
}
