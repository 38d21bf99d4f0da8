import { useState } from 'react';
import { messageOf, type Replies, tellFailure, trpc } from '../../play/server/trpc.ts';
import { Badge } from '../../ui/badge.tsx';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { FormError } from '../../ui/form-error.tsx';
import { Panel } from '../../ui/panel.tsx';
import { Spinner } from '../../ui/spinner.tsx';
import { Listing } from './listing.tsx';
import { READ_AFRESH } from './read-afresh.ts';
import { type ChosenAction, UserActionDialog } from './user-action-dialog.tsx';

function Screenshot({ id }: { id: string }) {
  const { data, error } = trpc.operator.screenshot.useQuery({ id }, { gcTime: 0 });
  if (error) return <FormError>{messageOf(error)}</FormError>;
  if (data === undefined) return <Spinner label="Loading" />;
  if (data === null) return <p>It shows a hand that is still being played. Look again when that hand is over.</p>;
  return <img src={`data:image/png;base64,${data}`} alt="The sender's screen" className="mx-auto" />;
}

const DETAILS = { roomCode: 'Room', url: 'Page', userAgent: 'Browser', screenResolution: 'Screen' };

/** The sender wrote these, so the page's address is shown as text and is no link. */
function Details({ details }: { details: Replies['operator']['reports'][number]['gameDetails'] }) {
  return (
    <dl className="grid grid-cols-[auto_minmax(0,1fr)] gap-x-2 text-muted text-sm">
      {Object.entries(DETAILS)
        .filter(([name]) => details[name])
        .map(([name, label]) => (
          <div key={name} className="contents">
            <dt className="whitespace-nowrap font-semibold">{label}</dt>
            <dd>{details[name]}</dd>
          </div>
        ))}
    </dl>
  );
}

export function Reports() {
  const reports = trpc.operator.reports.useQuery(undefined, READ_AFRESH);
  const mark = trpc.operator.markReport.useMutation({ onSuccess: () => reports.refetch(), onError: tellFailure() });
  const [pictured, setPictured] = useState<string>();
  const [chosen, setChosen] = useState<ChosenAction>();
  return (
    <Panel title="Reports">
      <Listing query={reports} none="Nobody has sent a report." keyOf={({ id }) => id}>
        {({ id, at, email, subject, description, gameDetails, hasScreenshot, isDone, reported }) => (
          <>
            <h3 className="font-semibold">
              {subject} {isDone && <Badge tone="good">Done</Badge>}{' '}
              {reported?.isBanned && <Badge tone="red">Banned</Badge>}
            </h3>
            <p className="text-muted text-sm">{[email, new Date(at).toLocaleString()].filter(Boolean).join(' · ')}</p>
            <p className="whitespace-pre-wrap">{description}</p>
            <Details details={gameDetails} />
            <div className="mt-1 flex flex-wrap gap-1">
              {hasScreenshot && (
                <Button variant="secondary" size="sm" onClick={() => setPictured(id)}>
                  Show Screenshot
                </Button>
              )}
              {reported && !reported.isBanned && (
                <Button variant="secondary" size="sm" onClick={() => setChosen({ action: 'ban', user: reported })}>
                  Ban {reported.name}
                </Button>
              )}
              <Button variant="secondary" size="sm" onClick={() => mark.mutate({ id, isDone: !isDone })}>
                {isDone ? 'Reopen' : 'Mark as Done'}
              </Button>
            </div>
          </>
        )}
      </Listing>
      {chosen && <UserActionDialog {...chosen} onClose={() => setChosen(undefined)} />}
      {pictured && (
        <Dialog title="Screenshot" size="lg" onClose={() => setPictured(undefined)}>
          <Screenshot id={pictured} />
        </Dialog>
      )}
    </Panel>
  );
}
