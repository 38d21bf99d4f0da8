import { type FormEvent, useId, useState } from 'react';
import { messageOf, type Replies, trpc } from '../../play/server/trpc.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { FormError } from '../../ui/form-error.tsx';
import { TextField } from '../../ui/text-field.tsx';

export const USER_ACTIONS = {
  'reset-password': { label: 'Reset Password', warning: 'They are signed out everywhere, and get a new password.' },
  rename: { label: 'Rename', warning: 'This changes the name that they sign in with.' },
  ban: { label: 'Ban', warning: 'They are signed out everywhere, and cannot sign in until you unban them.' },
  unban: { label: 'Unban', warning: 'They can sign in again.' },
  delete: { label: 'Delete', warning: 'Their statistics, coins and history go for good.' },
};

export interface UserOrder {
  readonly action: keyof typeof USER_ACTIONS;
  readonly user: Replies['operator']['users'][number];
}

/** Asks first, and then says what was done. */
export function UserActionDialog({ action, user, onClose }: UserOrder & { onClose: () => void }) {
  const [username, setUsername] = useState(user.name);
  const [form, utils] = [useId(), trpc.useUtils()];
  const { mutate, data, error, isPending } = trpc.operator.actOnUser.useMutation({
    onSettled: () => void utils.operator.users.invalidate(),
  });
  const { label, warning } = USER_ACTIONS[action];

  function submit(event: FormEvent) {
    event.preventDefault();
    mutate(action === 'rename' ? { action, user: user.id, username } : { action, user: user.id });
  }

  if (data) {
    return (
      <Dialog size="sm" title="Done" description={data.said} onClose={onClose}>
        {data.password && <code className="select-all text-xl">{data.password}</code>}
      </Dialog>
    );
  }
  const footer = (
    <>
      <FormError>{error && messageOf(error)}</FormError>
      <Button variant="secondary" onClick={onClose}>
        Cancel
      </Button>
      <Button type="submit" form={form} variant={action === 'delete' ? 'danger' : 'primary'} busy={isPending}>
        {label}
      </Button>
    </>
  );
  return (
    <Dialog size="sm" title={`${label}: ${user.name}`} description={warning} {...{ footer, onClose }}>
      <form id={form} onSubmit={submit}>
        {action === 'rename' && (
          <TextField label="New username" value={username} onChange={(event) => setUsername(event.target.value)} />
        )}
      </form>
    </Dialog>
  );
}
