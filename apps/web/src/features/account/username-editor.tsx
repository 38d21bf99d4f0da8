import { clip, LIMITS } from '@42/protocol';
import { Check, Pencil, X } from 'lucide-react';
import { type FormEvent, useState } from 'react';
import { tellFailure, trpc } from '../../play/server/trpc.ts';
import { Badge } from '../../ui/badge.tsx';
import { IconButton } from '../../ui/icon-button.tsx';
import { TextField } from '../../ui/text-field.tsx';
import { toast } from '../../ui/toast.ts';

export function UsernameEditor({ username }: { username: string | null }) {
  const [draft, setDraft] = useState<string>();
  const utils = trpc.useUtils();
  const rename = trpc.account.rename.useMutation({
    async onSuccess() {
      await Promise.all([
        utils.account.invalidate(),
        utils.progress.profile.invalidate(),
        utils.leaderboard.invalidate(),
      ]);
      setDraft(undefined);
      toast({ title: 'Username Updated', description: 'Your username has been successfully updated' });
    },
    onError: tellFailure('Error', 'Failed to update username'),
  });

  function confirm(event: FormEvent) {
    event.preventDefault();
    const wanted = draft?.trim();
    if (wanted && wanted !== username) rename.mutate({ username: wanted });
    else setDraft(undefined);
  }

  if (draft === undefined) {
    return (
      <div className="flex items-center gap-1">
        <Badge className="min-w-0">
          <span className="truncate">{username ? `@${username}` : 'No username'}</span>
        </Badge>
        <IconButton word="Edit" label="Edit username" onClick={() => setDraft(username ?? '')}>
          <Pencil />
        </IconButton>
      </div>
    );
  }
  return (
    <form className="flex items-center gap-1" onSubmit={confirm}>
      <TextField
        label="Username"
        hideLabel
        autoFocus
        value={draft}
        onChange={(event) => setDraft(clip(event.target.value, LIMITS.name))}
      />
      <IconButton type="submit" word="Save" label="Save username" variant="primary" disabled={rename.isPending}>
        <Check />
      </IconButton>
      <IconButton word="Cancel" onClick={() => setDraft(undefined)}>
        <X />
      </IconButton>
    </form>
  );
}
