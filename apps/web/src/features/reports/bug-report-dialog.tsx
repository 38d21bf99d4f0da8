import { LIMITS } from '@42/protocol';
import { useMutation } from '@tanstack/react-query';
import { type FormEvent, useEffect, useEffectEvent, useId, useState } from 'react';
import { Button } from '../../ui/button.tsx';
import { Checkbox } from '../../ui/checkbox.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { TextArea, TextField } from '../../ui/text-field.tsx';
import { useMe } from '../account/use-me.ts';
import { gameDetailsNow, sendReport } from './send-report.ts';

const CLOSE_AFTER = 2000;

export default function BugReportDialog({ onClose }: { onClose: () => void }) {
  const { user, contact, signIn } = useMe().data ?? {};
  const [typedEmail, setEmail] = useState<string>();
  const [subject, setSubject] = useState('Texas 42 Bug Report');
  const [description, setDescription] = useState('');
  const [withScreenshot, setWithScreenshot] = useState(true);
  const [details] = useState(gameDetailsNow);
  const { mutate, isPending, isSuccess, error } = useMutation({ mutationFn: sendReport });
  const form = useId();
  const email = typedEmail ?? user?.email ?? '';
  const tip = !user?.email && signIn?.provider && `Tip: signing in with ${signIn.provider} fills this in.`;

  const close = useEffectEvent(onClose);
  useEffect(() => {
    const timer = isSuccess ? setTimeout(close, CLOSE_AFTER) : undefined;
    return () => clearTimeout(timer);
  }, [isSuccess]);

  function submit(event: FormEvent) {
    event.preventDefault();
    mutate({ email, subject, description, withScreenshot });
  }

  if (isSuccess)
    return (
      <Dialog size="sm" title="Bug Report Sent!" onClose={onClose}>
        Thank you for helping to make the game better.
      </Dialog>
    );
  return (
    <Dialog
      title="Send Bug Report"
      onClose={() => isPending || onClose()}
      footer={
        <>
          {error && (
            <p role="alert" className="w-full font-semibold text-danger">
              Failed to send bug report. Please try again{contact && ` or contact us directly at ${contact}`}.{' '}
              {typeof error.cause === 'string' && error.cause}
            </p>
          )}
          <Button variant="secondary" disabled={isPending} onClick={onClose}>
            Cancel
          </Button>
          <Button type="submit" form={form} busy={isPending} disabled={!email.trim() || !description.trim()}>
            Send Report
          </Button>
        </>
      }
    >
      <form id={form} className="grid grid-cols-1 gap-3" onSubmit={submit}>
        <TextField
          label="Your email address"
          type="email"
          required
          autoComplete="email"
          hint={email === user?.email ? 'Auto-filled from your account' : tip}
          value={email}
          onChange={(event) => setEmail(event.target.value)}
        />
        <TextField
          label="Subject"
          required
          maxLength={LIMITS.reportSubject}
          value={subject}
          onChange={(event) => setSubject(event.target.value)}
        />
        <TextArea
          label="Bug description"
          required
          rows={6}
          maxLength={LIMITS.reportDescription}
          value={description}
          onChange={(event) => setDescription(event.target.value)}
        />
        <Checkbox label="Include a screenshot" checked={withScreenshot} onChange={setWithScreenshot} />
        <div className="wrap-anywhere rounded-xl bg-raised p-3 text-muted text-sm">
          <b>Game information</b>
          <p>Room: {details.roomCode}</p>
          <p>Time: {new Date(details.timestamp).toLocaleString()}</p>
          <p>Browser: {details.userAgent}</p>
        </div>
      </form>
    </Dialog>
  );
}
