import { lazy, Suspense, useEffect } from 'react';
import { useFriendNews } from '../../play/friends/use-friends.ts';
import { trpc } from '../../play/server/trpc.ts';
import { listed } from '../../table/words/terms.ts';
import { toast } from '../../ui/toast.ts';

const InvitationCall = lazy(() => import('./invitation-call.tsx'));

function useDeclinedNews(): void {
  const sent = useFriendNews()?.sent;
  const { mutate: dropDeclined } = trpc.friend.dropDeclined.useMutation();
  useEffect(() => {
    const declined = sent?.filter(({ isDeclined }) => isDeclined) ?? [];
    if (declined.length === 0) return;
    toast({ description: `${listed(declined.map(({ name }) => name))} cannot play just now.`, variant: 'notice' });
    for (const { id } of declined) dropDeclined({ id });
  }, [sent, dropDeclined]);
}

/** Shows a friend's invitation, or their refusal of one, on whichever screen the player is on. */
export function FriendCaller() {
  const [invitation] = useFriendNews()?.invitations ?? [];
  useDeclinedNews();
  return <Suspense>{invitation && <InvitationCall key={invitation.id + invitation.code} {...invitation} />}</Suspense>;
}
