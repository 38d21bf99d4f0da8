import { roomCodeIn } from '@42/protocol';
import { useState } from 'react';
import { codeOf, trpc } from '../../app/trpc.ts';
import { LoadingPage } from '../../ui/loading-page.tsx';
import { LoadFailure, screenForDamaged } from './error-screens.tsx';
import { Invitation } from './invitation.tsx';
import { OnlineRoom } from './online-room.tsx';
import type { Place } from './room-socket.ts';
import { forgetSeat, storedSeat } from './stored-seat.ts';

/** Finds the visitor's seat if they have one, and otherwise invites them in. */
function Doorway({ code, onDenied }: { code: string; onDenied: () => void }) {
  const look = trpc.room.look.useQuery({ code }, { gcTime: 0 });
  const [chosen, setChosen] = useState<Place>();
  if (look.error) return <LoadFailure failure={codeOf(look.error)} onRetry={look.refetch} />;
  if (!look.data) return <LoadingPage label="Loading game" />;
  const { view, ownIds } = look.data;
  const needsNoInvitation = ownIds.length > 0 || view?.mode === 'auto_play';
  const place = chosen ?? (needsNoInvitation ? { code, playerId: ownIds.at(-1) } : undefined);
  if (place) return <OnlineRoom place={place} onAskAgain={onDenied} />;
  return (
    screenForDamaged(view) ?? (
      <Invitation room={view} onEnter={(playerId) => setChosen({ code, playerId })} onRefused={look.refetch} />
    )
  );
}

/** A room's address is its table for those who have a seat, and its invitation for everyone else. */
export default function GamePage({ typedCode }: { typedCode: string }) {
  const code = roomCodeIn(typedCode);
  const [seat, setSeat] = useState(storedSeat);
  const [visits, setVisits] = useState(0);
  const utils = trpc.useUtils();

  async function askAgain() {
    forgetSeat(code);
    await utils.room.look.reset();
    setSeat(undefined);
    setVisits(visits + 1);
  }

  if (seat?.code === code) return <OnlineRoom place={seat} onAskAgain={askAgain} />;
  return <Doorway key={visits} code={code} onDenied={askAgain} />;
}
