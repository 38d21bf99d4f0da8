import { roomCodeIn } from '@42/protocol';
import { dropKeyFromAddress, useKeyInLink } from '../../play/links/use-key-in-link.ts';
import { codeOf, trpc } from '../../play/server/trpc.ts';
import { LoadingPage } from '../../ui/loading-page.tsx';
import { LoadFailure, screenForDamaged } from './error-screens.tsx';
import { OnlineRoom } from './online-room.tsx';
import { SeatKeyPage } from './seat-key-page.tsx';

export default function GamePage({ typedCode }: { typedCode: string }) {
  const code = roomCodeIn(typedCode);
  // This also gives a newcomer the cookie that their socket will need.
  const look = trpc.room.look.useQuery({ code }, { gcTime: 0, refetchOnReconnect: ({ state }) => !state.data });
  const key = useKeyInLink('key');

  if (look.error) return <LoadFailure failure={codeOf(look.error)} onRetry={look.refetch} />;
  if (!look.data) return <LoadingPage label="Loading game" />;
  const page =
    key === null ? <OnlineRoom code={code} /> : <SeatKeyPage code={code} seatKey={key} onDone={dropKeyFromAddress} />;
  return screenForDamaged(look.data.view) ?? page;
}
