import { useState } from 'react';
import { progressOf, type Replies, trpc } from '../../play/server/trpc.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { FormDialog } from '../../ui/form-dialog.tsx';
import { TextField } from '../../ui/text-field.tsx';

export const USER_ACTIONS = {
  'reset-password': { label: 'Reset Password', warning: 'They are signed out everywhere, and get a new password.' },
  rename: { label: 'Rename', warning: 'This changes the name that they sign in with.' },
  ban: { label: 'Ban', warning: 'They are signed out everywhere, and cannot sign in until you unban them.' },
  unban: { label: 'Unban', warning: 'They can sign in again.' },
  delete: { label: 'Delete', warning: 'Their statistics, coins and history go for good.' },
};

export interface ChosenAction {
  readonly action: keyof typeof USER_ACTIONS;
  readonly user: Replies['operator']['users'][number];
}

/** Asks first, and then says what was done. */
export function UserActionDialog({ action, user, onClose }: ChosenAction & { onClose: () => void }) {
  const [username, setUsername] = useState(user.name);
  const utils = trpc.useUtils();
  const act = trpc.operator.actOnUser.useMutation({
    onSettled: () => void Promise.all([utils.operator.users.invalidate(), utils.operator.reports.invalidate()]),
  });
  const { mutate, data } = act;
  const { label, warning } = USER_ACTIONS[action];

  function send() {
    mutate(action === 'rename' ? { action, user: user.id, username } : { action, user: user.id });
  }

  if (data) {
    return (
      <Dialog size="sm" title="Done" description={data.said} onClose={onClose}>
        {data.password && <code className="select-all text-xl">{data.password}</code>}
      </Dialog>
    );
  }
  return (
    <FormDialog
      size="sm"
      title={`${label}: ${user.name}`}
      description={warning}
      send={label}
      variant={action === 'delete' ? 'danger' : 'primary'}
      hasCancel
      sending={progressOf(act)}
      onSend={send}
      onClose={onClose}
    >
      {action === 'rename' && (
        <TextField label="New username" value={username} onChange={(event) => setUsername(event.target.value)} />
      )}
    </FormDialog>
  );
}
