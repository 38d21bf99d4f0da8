import { keepPreviousData } from '@tanstack/react-query';
import { useState } from 'react';
import { trpc } from '../../play/server/trpc.ts';
import { Badge } from '../../ui/badge.tsx';
import { Button } from '../../ui/button.tsx';
import { Panel } from '../../ui/panel.tsx';
import { TextField } from '../../ui/text-field.tsx';
import { Listing } from './listing.tsx';
import { READ_AFRESH } from './read-afresh.ts';
import { type ChosenAction, USER_ACTIONS, UserActionDialog } from './user-action-dialog.tsx';

const actionsOn = ({ hasPassword, isBanned }: ChosenAction['user']): ChosenAction['action'][] => [
  ...(hasPassword ? (['reset-password'] as const) : []),
  'rename',
  isBanned ? 'unban' : 'ban',
  'delete',
];

export function Users() {
  const [search, setSearch] = useState('');
  const [chosen, setChosen] = useState<ChosenAction>();
  const users = trpc.operator.users.useQuery({ search }, { ...READ_AFRESH, placeholderData: keepPreviousData });
  return (
    <Panel title="Users">
      <TextField
        label="Find a user"
        type="search"
        hint="The newest 50 that match are listed."
        className="mb-2"
        value={search}
        onChange={(event) => setSearch(event.target.value)}
      />
      <Listing query={users} none="No account was found." keyOf={({ id }) => id}>
        {(user) => (
          <>
            <p>
              <b>{user.name}</b> {user.isBanned && <Badge tone="red">Banned</Badge>}
            </p>
            <p className="text-muted text-sm">
              {user.email && `${user.email} · `}Joined {new Date(user.joined).toLocaleDateString()}
            </p>
            <div className="mt-1 flex flex-wrap gap-1">
              {actionsOn(user).map((action) => (
                <Button key={action} variant="secondary" size="sm" onClick={() => setChosen({ action, user })}>
                  {USER_ACTIONS[action].label}
                </Button>
              ))}
            </div>
          </>
        )}
      </Listing>
      {chosen && <UserActionDialog {...chosen} onClose={() => setChosen(undefined)} />}
    </Panel>
  );
}
