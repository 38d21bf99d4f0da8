import { roomCodeIn } from '@42/protocol';
import { useEffect, useState } from 'react';
import { codeOf, trpc } from '../../play/server/trpc.ts';
import { LoadingPage } from '../../ui/loading-page.tsx';
import { LoadFailure, screenForDamaged } from './error-screens.tsx';
import { OnlineRoom } from './online-room.tsx';
import { SeatKeyPage } from './seat-key-page.tsx';

const keyInAddress = () => new URLSearchParams(location.hash.slice(1)).get('key');

export default function GamePage({ typedCode }: { typedCode: string }) {
  const code = roomCodeIn(typedCode);
  // This also gives a newcomer the cookie that their socket will need.
  const look = trpc.room.look.useQuery({ code }, { gcTime: 0, refetchOnReconnect: ({ state }) => !state.data });
  const [key, setKey] = useState(keyInAddress);

  useEffect(() => {
    const follow = () => setKey(keyInAddress());
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, []);

  function dropKey() {
    history.replaceState(null, '', location.pathname);
    setKey(null);
  }

  if (look.error) return <LoadFailure failure={codeOf(look.error)} onRetry={look.refetch} />;
  if (!look.data) return <LoadingPage label="Loading game" />;
  const page = key === null ? <OnlineRoom code={code} /> : <SeatKeyPage code={code} seatKey={key} onDone={dropKey} />;
  return screenForDamaged(look.data.view) ?? page;
}
