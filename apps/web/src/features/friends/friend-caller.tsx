import { lazy, Suspense } from 'react';
import { useFriendNews } from '../../play/friends/use-friends.ts';

const InvitationCall = lazy(() => import('./invitation-call.tsx'));

/** Brings a friend's invitation to whichever screen the player is on. */
export function FriendCaller() {
  const [invitation] = useFriendNews()?.invitations ?? [];
  return <Suspense>{invitation && <InvitationCall key={invitation.id + invitation.code} {...invitation} />}</Suspense>;
}
