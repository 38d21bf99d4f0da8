import type { WatchedRoom } from '@42/protocol';
import { Users } from 'lucide-react';
import { lazy, type ReactNode, Suspense, useState } from 'react';
import { useLocation } from 'wouter';
import { IconButton } from '../../ui/icon-button.tsx';
import { useChat } from '../chat/use-chat.tsx';
import { askingThrough, type Send } from '../game/commands.ts';
import { GameScreen } from '../game/game-screen.tsx';
import { isInPlay } from '../game/seating.ts';
import { Earnings } from '../shop/earnings.tsx';
import { noticeFor } from './room-notice.tsx';
import { useNewRelease } from './use-new-release.ts';
import { WaitingRoom } from './waiting-room.tsx';

const PeopleDialog = lazy(() => import('../people/people-dialog.tsx'));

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
  const showsTable = wantsTable && !!room.game;
  useNewRelease(room.newerVersion, !showsTable || room.phase === 'shuffling');

  const notice = connectionNotice || noticeFor({ room, ask, onChooseSeat: () => setShowsPeople(true) });
  const hasCompany = room.players.filter(({ isBot }) => !isBot).length > 1 || room.chat.some(({ id }) => id);
  const actions = !room.policy.openHands && (
    <>
      {hasCompany && chat.button}
      <IconButton label="People" onClick={() => setShowsPeople(true)}>
        <Users />
      </IconButton>
    </>
  );
  return (
    <>
      {showsTable ? (
        <GameScreen
          {...{ room, send, onLeave, actions, notice }}
          onHome={() => navigate('/')}
          onWaitingRoom={room.you && !room.policy.openHands ? () => setWantsTable(false) : undefined}
          resultExtra={<Earnings room={room} />}
        />
      ) : (
        <WaitingRoom {...{ room, ask, onLeave, notice }} actions={chat.button} onResult={() => setWantsTable(true)} />
      )}
      {chat.dialog}
      <Suspense>{showsPeople && <PeopleDialog {...{ room, ask }} onClose={() => setShowsPeople(false)} />}</Suspense>
    </>
  );
}
