import type { WatchedRoom } from '@42/protocol';
import { Users } from 'lucide-react';
import { lazy, type ReactNode, Suspense, useState } from 'react';
import { useLocation } from 'wouter';
import { askingThrough, type Send } from '../../play/match/commands.ts';
import { GameScreen } from '../../play/match/game-screen.tsx';
import { hasStarted, isInPlay } from '../../play/match/seating.ts';
import { LoadingDialog } from '../../ui/loading-dialog.tsx';
import { useChat } from './chat/use-chat.tsx';
import { Earnings } from './earnings.tsx';
import { noticeFor } from './room-notice.tsx';
import { useNewRelease } from './use-new-release.ts';

const WaitingRoom = lazy(() => import('./waiting-room.tsx'));
const ReservedTable = lazy(() => import('./reserved-table.tsx'));
const PeopleDialog = lazy(() => import('./people/people-dialog.tsx'));

interface RoomScreenProps {
  room: WatchedRoom;
  send: Send;
  onLeave: () => void;
  /** It comes before any other. */
  connectionNotice: ReactNode;
}

/** A room from the inside: the table while a match is played or its result is read, and otherwise the waiting room. */
export function RoomScreen({ room, send, onLeave, connectionNotice }: RoomScreenProps) {
  const [, navigate] = useLocation();
  const ask = askingThrough(send);
  const chat = useChat(room, ask);
  const [showsPeople, setShowsPeople] = useState(false);
  const [wantsTable, setWantsTable] = useState(false);
  const isPlaying = isInPlay(room) || room.phase === 'trick_acknowledgment' || room.policy.openHands;
  if (isPlaying && !wantsTable) setWantsTable(true);
  const { reserved } = room.policy;
  const showsTable = (wantsTable || !!reserved) && hasStarted(room);
  useNewRelease(room.newerVersion, !showsTable || room.phase === 'shuffling');

  const notice = connectionNotice || noticeFor({ room, ask, onChooseSeat: () => setShowsPeople(true) });
  const hasCompany = room.players.filter(({ isBot }) => !isBot).length > 1 || room.chat.some(({ id }) => id);
  const people = { icon: Users, word: 'People', onPress: () => setShowsPeople(true) };
  const closePeople = () => setShowsPeople(false);
  return (
    <>
      {showsTable ? (
        <GameScreen
          {...{ room, send, onLeave, notice }}
          firstActions={hasCompany && !room.policy.openHands ? [chat.action] : []}
          lastActions={room.policy.openHands ? [] : [people]}
          onHome={() => navigate(reserved?.link ?? '/')}
          onWaitingRoom={room.you && !room.policy.openHands && !reserved ? () => setWantsTable(false) : undefined}
          resultExtra={<Earnings room={room} />}
        />
      ) : reserved ? (
        <ReservedTable {...{ room, reserved, onLeave, notice }} chat={chat.action} />
      ) : (
        <WaitingRoom {...{ room, ask, onLeave, notice }} chat={chat.action} onResult={() => setWantsTable(true)} />
      )}
      {chat.dialog}
      <Suspense fallback={<LoadingDialog onClose={closePeople} />}>
        {showsPeople && <PeopleDialog {...{ room, ask }} onClose={closePeople} />}
      </Suspense>
    </>
  );
}
