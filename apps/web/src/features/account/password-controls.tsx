import { type FormEvent, useState } from 'react';
import { messageOf, trpc } from '../../play/server/trpc.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { FormError } from '../../ui/form-error.tsx';
import { toast } from '../../ui/toast.ts';
import { PasswordField } from './password-field.tsx';
import { RecoveryCodeDialog } from './recovery-code-dialog.tsx';

const TASKS = {
  password: {
    title: 'Change Password',
    description: 'Your other devices will be signed out.',
    submit: 'Save Password',
  },
  code: { title: 'New Recovery Code', description: 'Any earlier code stops working.', submit: 'Show My Code' },
};

type Task = keyof typeof TASKS;

/** Each task needs the present password, since a phone may have been left lying about. */
function TaskDialog({ task, onClose }: { task: Task; onClose: () => void }) {
  const [current, setCurrent] = useState('');
  const [password, setPassword] = useState('');
  const utils = trpc.useUtils();
  const renew = trpc.account.renewRecoveryCode.useMutation({ onSuccess: () => utils.account.profile.invalidate() });
  const change = trpc.account.changePassword.useMutation({
    onSuccess() {
      toast({ title: 'Password Changed', description: 'Your other devices are signed out.' });
      onClose();
    },
  });
  const [{ title, description, submit: label }, attempt] = [TASKS[task], task === 'code' ? renew : change];

  function submit(event: FormEvent) {
    event.preventDefault();
    attempt.mutate({ current, password });
  }

  if (renew.data) return <RecoveryCodeDialog code={renew.data.recoveryCode} onClose={onClose} />;
  return (
    <Dialog {...{ title, description, onClose }} size="sm">
      <form className="grid gap-3" onSubmit={submit}>
        <PasswordField label="Current password" value={current} onChange={setCurrent} />
        {task === 'password' && <PasswordField label="New password" isNew value={password} onChange={setPassword} />}
        <FormError>{attempt.error && messageOf(attempt.error)}</FormError>
        <Button type="submit" busy={attempt.isPending}>
          {label}
        </Button>
      </form>
    </Dialog>
  );
}

export function PasswordControls({ hasRecoveryCode }: { hasRecoveryCode: boolean }) {
  const [task, setTask] = useState<Task>();
  return (
    <div className="flex flex-wrap gap-2 *:grow">
      {!hasRecoveryCode && (
        <p className="basis-full">You have no recovery code yet. Make one, in case you forget your password.</p>
      )}
      {(['password', 'code'] as const).map((each) => (
        <Button key={each} variant="secondary" size="sm" onClick={() => setTask(each)}>
          {TASKS[each].title}
        </Button>
      ))}
      {task && <TaskDialog task={task} onClose={() => setTask(undefined)} />}
    </div>
  );
}
