import { useState } from 'react';
import { messageOf, trpc } from '../../play/server/trpc.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { FormError } from '../../ui/form-error.tsx';
import { Panel } from '../../ui/panel.tsx';
import { Spinner } from '../../ui/spinner.tsx';
import { KEPT_FRESH } from './kept-fresh.ts';
import { Listing } from './listing.tsx';

function Screenshot({ id }: { id: string }) {
  const { data, error } = trpc.operator.screenshot.useQuery({ id }, { gcTime: 0 });
  if (error) return <FormError>{messageOf(error)}</FormError>;
  if (data === undefined) return <Spinner label="Loading" />;
  if (data === null) return <p>It shows a hand that is still being played. Look again when that hand is over.</p>;
  return <img src={`data:image/png;base64,${data}`} alt="The sender's screen" className="mx-auto" />;
}

export function Reports() {
  const reports = trpc.operator.reports.useQuery(undefined, KEPT_FRESH);
  const [pictured, setPictured] = useState<string>();
  return (
    <Panel title="Reports">
      <Listing query={reports} none="Nobody has sent a report." keyOf={({ id }) => id}>
        {({ id, at, email, subject, description, hasScreenshot }) => (
          <>
            <h3 className="font-semibold">{subject}</h3>
            <p className="text-muted text-sm">{[email, new Date(at).toLocaleString()].filter(Boolean).join(' · ')}</p>
            <p className="whitespace-pre-wrap">{description}</p>
            {hasScreenshot && (
              <Button variant="secondary" size="sm" className="mt-1" onClick={() => setPictured(id)}>
                Show Screenshot
              </Button>
            )}
          </>
        )}
      </Listing>
      {pictured && (
        <Dialog title="Screenshot" size="lg" onClose={() => setPictured(undefined)}>
          <Screenshot id={pictured} />
        </Dialog>
      )}
    </Panel>
  );
}
