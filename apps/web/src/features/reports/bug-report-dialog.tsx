import { LIMITS } from '@42/protocol';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { useMe } from '../../play/account/use-me.ts';
import { Checkbox } from '../../ui/checkbox.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { FormDialog } from '../../ui/form-dialog.tsx';
import { holdPage } from '../../ui/page-holds.ts';
import { TextArea, TextField } from '../../ui/text-field.tsx';
import { useTimeout } from '../../ui/use-timeout.ts';
import { gameDetailsNow, type Report, sendReport } from './send-report.ts';

const CLOSE_AFTER = 2000;

const BLANK = { subject: 'Texas 42 Bug Report', description: '', withScreenshot: true };

/** What has been typed and not sent, which outlasts the dialog. */
let unsent: Omit<Report, 'email'> & { email?: string } = BLANK;
let releasePage: (() => void) | undefined;

function keepUnsent(draft: typeof unsent): void {
  unsent = draft;
  releasePage?.();
  releasePage = draft.description ? holdPage() : undefined;
}

function failureInWords({ cause }: Error, contact: string | null | undefined): string {
  const advice = contact ? `Please try again or contact us directly at ${contact}.` : 'Please try again.';
  return `Failed to send bug report. ${advice} ${typeof cause === 'string' ? cause : ''}`;
}

export default function BugReportDialog({ onClose }: { onClose: () => void }) {
  const { user, contact, signIn } = useMe().data ?? {};
  const [draft, setDraft] = useState(unsent);
  const { subject, description, withScreenshot } = draft;
  const [details] = useState(gameDetailsNow);
  const [sending] = useState(() => new AbortController());
  const { mutate, isPending, isSuccess, error } = useMutation({
    mutationFn: (report: Report) => sendReport(report, sending.signal),
    onSuccess: () => keepUnsent(BLANK),
  });
  const email = draft.email ?? user?.email ?? '';
  const tip = !user?.email && signIn?.provider && `Tip: signing in with ${signIn.provider} fills this in.`;

  useTimeout(isSuccess, CLOSE_AFTER, onClose);

  function change(changes: Partial<Report>) {
    keepUnsent({ ...draft, ...changes });
    setDraft(unsent);
  }

  function cancel() {
    sending.abort();
    onClose();
  }

  if (isSuccess)
    return (
      <Dialog size="sm" title="Bug Report Sent!" onClose={onClose}>
        Thank you for helping to make the game better.
      </Dialog>
    );
  return (
    <FormDialog
      title="Send Bug Report"
      send="Send Report"
      canSend={!!email.trim() && !!description.trim()}
      hasCancel
      sending={{ isPending, fault: error && failureInWords(error, contact) }}
      onSend={() => mutate({ ...draft, email })}
      onClose={cancel}
    >
      <TextField
        label="Your email address"
        type="email"
        required
        autoComplete="email"
        hint={email === user?.email ? 'Auto-filled from your account' : tip}
        value={email}
        onChange={(event) => change({ email: event.target.value })}
      />
      <TextField
        label="Subject"
        required
        maxLength={LIMITS.reportSubject}
        value={subject}
        onChange={(event) => change({ subject: event.target.value })}
      />
      <TextArea
        label="Bug description"
        required
        rows={6}
        maxLength={LIMITS.reportDescription}
        value={description}
        onChange={(event) => change({ description: event.target.value })}
      />
      <Checkbox
        label="Include a screenshot"
        checked={withScreenshot}
        onChange={(isOn) => change({ withScreenshot: isOn })}
      />
      <div className="wrap-anywhere rounded-xl bg-raised p-3 text-muted text-sm">
        <b>Game information</b>
        <p>Room: {details.roomCode}</p>
        <p>Time: {new Date(details.timestamp).toLocaleString()}</p>
        <p>Browser: {details.userAgent}</p>
      </div>
    </FormDialog>
  );
}
