import type { ErrorCode } from '@42/protocol';
import type { RoomView } from '@42/room';
import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { LobbyLink } from '../../play/lobby-link.tsx';
import { Button } from '../../ui/button.tsx';
import { NoticePage } from '../../ui/notice-page.tsx';

function ErrorScreen({ title, action, children }: { title: string; action?: ReactNode; children: ReactNode }) {
  const actions = (
    <>
      {action}
      <LobbyLink variant={action ? 'secondary' : 'primary'} />
    </>
  );
  return (
    <NoticePage title={title} icon={<TriangleAlert />} actions={actions}>
      {children}
    </NoticePage>
  );
}

export function LoadFailure({ failure, onRetry }: { failure: ErrorCode | undefined; onRetry: () => void }) {
  if (failure === 'room-not-found' || failure === 'malformed') {
    return <ErrorScreen title="Error Loading Game">Game not found. Check the link or the room code.</ErrorScreen>;
  }
  if (failure === 'private-table') {
    return (
      <ErrorScreen title="A Private Table">
        Only its players may see it, since others have the same deal to play.
      </ErrorScreen>
    );
  }
  const reason = failure === 'too-fast' ? 'Too many tries. Wait a minute.' : 'Server error. Nothing is lost.';
  return (
    <ErrorScreen title="Error Loading Game" action={<Button onClick={onRetry}>Try Again</Button>}>
      {failure ? reason : 'Connection lost. Check your network.'}
    </ErrorScreen>
  );
}

/** The card for a reply that is not a room, as a proxy or a server of another release might send. */
export function screenForDamaged(view: RoomView | null): ReactNode {
  const advice = 'Please reload the page.';
  if (!view) return <ErrorScreen title="No Game Data">The server sent no game. {advice}</ErrorScreen>;
  if (!view.settings) return <ErrorScreen title="Invalid Game Data">The room could not be read. {advice}</ErrorScreen>;
  if (Array.isArray(view.players)) return undefined;
  return <ErrorScreen title="Invalid Player Data">The players could not be read. {advice}</ErrorScreen>;
}
