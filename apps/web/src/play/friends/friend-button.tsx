import { Badge } from '../../ui/badge.tsx';
import { Button } from '../../ui/button.tsx';
import { type Replies, tellFailure, trpc } from '../server/trpc.ts';

/** For a call that changes who is whose friend, or who is blocked. */
export function useTiesChanged() {
  const utils = trpc.useUtils();
  return {
    onSuccess: () => Promise.all([utils.friend.invalidate(), utils.stranger.invalidate()]),
    onError: tellFailure(),
  };
}

export function FriendButton({ id, name, tie }: { id: string; name: string; tie: Replies['friend']['page']['tie'] }) {
  const add = trpc.friend.add.useMutation(useTiesChanged());
  if (tie === 'friend') return <Badge tone="good">Friend</Badge>;
  if (tie === 'asked') return <Badge>Asked</Badge>;
  const word = tie === 'asking' ? 'Accept Friend' : 'Add Friend';
  return (
    <Button
      size="sm"
      variant={tie ? 'primary' : 'secondary'}
      aria-label={`${word}: ${name}`}
      busy={add.isPending}
      onClick={() => add.mutate({ id })}
    >
      {word}
    </Button>
  );
}
