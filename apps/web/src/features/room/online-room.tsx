import { useEffect } from 'react';
import { useLocation } from 'wouter';
import { tellFailure, trpc } from '../../app/trpc.ts';
import { LoadingPage } from '../../ui/loading-page.tsx';
import { useMe } from '../account/use-me.ts';
import { Chat } from '../chat/chat.tsx';
import { askingThrough } from '../game/commands.ts';
import { GameScreen } from '../game/game-screen.tsx';
import { EarnedCoins } from '../shop/earned-coins.tsx';
import { ConnectionNotice } from './connection-notice.tsx';
import { AccessDenied, LoadFailure, screenForDamaged } from './error-screens.tsx';
import type { Place } from './room-socket.ts';
import { forgetSeat, storeSeat } from './stored-seat.ts';
import { useRoom } from './use-room.ts';
import { WaitingRoom } from './waiting-room.tsx';

export function OnlineRoom({ place, onAskAgain }: { place: Place; onAskAgain: () => void }) {
  const { code, playerId } = place;
  const [, navigate] = useLocation();
  const live = useRoom(place);
  const { view: room, status, failure, send } = live;
  const leaving = trpc.room.leave.useMutation({ onError: tellFailure() });

  useEffect(() => {
    if (playerId) storeSeat({ code, playerId });
  }, [code, playerId]);

  // The socket was opened before any sign-in at the table, so a fresh call ties the seat to the account.
  const account = useMe().data?.user?.id;
  const { mutate: attend } = trpc.room.attend.useMutation();
  useEffect(() => {
    if (account && playerId) attend({ code, playerId });
  }, [account, attend, code, playerId]);

  function goHome() {
    forgetSeat(code);
    navigate('/');
  }

  if (failure === 'not-your-seat') return <AccessDenied onAskAgain={onAskAgain} />;
  if (room === undefined || status === 'refused') {
    if (status === 'connecting') return <LoadingPage label="Loading player data" />;
    return <LoadFailure failure={failure} onRetry={live.retryNow} />;
  }
  const damaged = screenForDamaged(room);
  if (damaged) return damaged;
  if (playerId && !room.you) return leaving.isIdle ? <AccessDenied onAskAgain={onAskAgain} /> : <LoadingPage />;

  const onLeave = () => (playerId ? leaving.mutate(place, { onSuccess: goHome }) : navigate('/'));
  const notice = status !== 'connected' && <ConnectionNotice {...live} />;
  const hasCompany = room.mode !== 'single_player' && room.mode !== 'auto_play';
  const actions = hasCompany && <Chat room={room} ask={askingThrough(send)} />;
  if (!room.game) return <WaitingRoom {...{ room, onLeave, actions, notice }} ask={askingThrough(send)} />;
  return <GameScreen {...{ room, send, onLeave, actions, notice }} resultExtra={<EarnedCoins room={room} />} />;
}
