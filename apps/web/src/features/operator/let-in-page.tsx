import { SharedLink } from '../../play/invite.tsx';
import { LobbyLink } from '../../play/lobby-link.tsx';
import { PageHeader } from '../../play/page-header.tsx';
import { type Replies, tellFailure, trpc } from '../../play/server/trpc.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Panel } from '../../ui/panel.tsx';
import { Listing } from './listing.tsx';

function Guest({ person, name, places }: Replies['operator']['guests'][number]) {
  const link = trpc.operator.cutReturnLink.useMutation({ onError: tellFailure() });
  return (
    <div className="flex flex-wrap items-center justify-end gap-x-3 gap-y-1">
      <p className="grow basis-40 leading-snug">
        <b className="block">{name}</b>
        <span className="text-muted text-sm">{places.join(' · ')}</span>
      </p>
      <Button
        variant="secondary"
        size="sm"
        aria-label={`Make a Link for ${name}`}
        busy={link.isPending}
        onClick={() => link.mutate({ person })}
      >
        Make a Link
      </Button>
      {link.data && (
        <Dialog
          size="sm"
          title={`A Link for ${name}`}
          description="Whoever opens it takes over these seats and sees their dominoes, so send it to nobody else. It works once, within a week."
          onClose={link.reset}
        >
          <SharedLink path={link.data.path} what="link" />
          <a href={link.data.path} className="mt-2 block p-2 text-center underline">
            This is me, on this device
          </a>
        </Dialog>
      )}
    </div>
  );
}

function AnotherDevice() {
  const link = trpc.operator.cutOwnLink.useMutation({ onError: tellFailure() });
  return (
    <Panel title="Your other devices" className="grid grid-cols-1 gap-2 *:mb-0">
      <p className="leading-snug">
        Open this link on your phone to be yourself there too. It also opens the operator's page. It works once.
      </p>
      {link.data ? (
        <SharedLink path={link.data.path} what="link for your phone" />
      ) : (
        <Button variant="secondary" size="sm" busy={link.isPending} onClick={() => link.mutate()}>
          Make a Link for My Phone
        </Button>
      )}
    </Panel>
  );
}

export default function LetInPage() {
  const guests = trpc.operator.guests.useQuery(undefined, { staleTime: 0, refetchOnWindowFocus: true });
  return (
    <>
      <PageHeader title="Let People Back In" />
      <main className="mx-auto grid max-w-3xl grid-cols-1 gap-4 px-3 pb-8">
        <Panel title="Guests">
          <p className="leading-snug">
            A browser knows the game only by its address. When that has changed, send each guest their own link, which
            brings back all their seats. Anyone with an account just signs in.
          </p>
          <Listing query={guests} none="No other guest has played here lately." keyOf={({ person }) => person}>
            {(guest) => <Guest {...guest} />}
          </Listing>
        </Panel>
        {guests.data && <AnotherDevice />}
        <LobbyLink variant="primary" />
      </main>
    </>
  );
}
