import { teamOf } from '@42/engine';
import { roomKey } from '@42/protocol';
import type { RoomView } from '@42/room';
import { Users } from 'lucide-react';
import { lazy, type ReactNode, Suspense, useEffect, useState } from 'react';
import { useLocation } from 'wouter';
import { askingThrough, type Send } from '../../play/match/commands.ts';
import { isDuplicateTable } from '../../play/match/event-words.ts';
import { GameScreen } from '../../play/match/game-screen.tsx';
import { hasGame, otherPeople, showsMatchInPlay } from '../../play/match/seating.ts';
import { isRatedForViewer } from '../../play/ratings/stake-words.ts';
import { LoadingDialog } from '../../ui/loading-dialog.tsx';
import { ChatPlaceContext, useKeptPlace } from './chat/chat-place.ts';
import { useChat } from './chat/use-chat.tsx';
import { Earnings, useEarned } from './earnings.tsx';
import { useFreshMet } from './people/use-met.ts';
import { RatingChange } from './rating-change.tsx';
import { noticeFor } from './room-notice.tsx';
import { useMissed } from './use-missed.tsx';
import { useNextTable } from './use-next-table.ts';

const WaitingRoom = lazy(() => import('./waiting-room.tsx'));
const ReservedTable = lazy(() => import('./reserved-table.tsx'));
const PlayNowTable = lazy(() => import('./play-now-table.tsx'));
const Company = lazy(() => import('./people/company.tsx'));
const NextStep = lazy(() => import('./next-step.tsx'));
const TakeTurns = lazy(() => import('./take-turns.tsx'));
const PeopleDialog = lazy(() => import('./people/people-dialog.tsx'));

interface RoomScreenProps {
  room: RoomView;
  send: Send;
  onLeave: () => void;
  /** It is shown in place of any other notice. */
  connectionNotice: ReactNode;
}

/**
 * Takes a pair who pressed Play Now together to the table that they are given. Only a code that arrives while the
 * screen is open counts, so that someone who returns to this room later is not sent away again.
 */
function useNextRoom(code: string | null): void {
  const [, navigate] = useLocation();
  const [atFirst] = useState(code);
  useEffect(() => {
    if (code && code !== atFirst) navigate(`/game/${code}`);
  }, [code, atFirst, navigate]);
}

/** Where a match leads: to the lobby, or to its event's page. A finished deal of duplicate leads to the next deal. */
function pathAfterMatch(room: RoomView): string {
  const { code, booking, game } = room;
  if (!booking) return '/';
  return isDuplicateTable(room) && game?.winner ? `${booking.link}/next?after=${code}` : booking.link;
}

/** A room from the inside: the table while a match is played or its result is read, and otherwise the waiting room. */
export function RoomScreen({ room, send, onLeave, connectionNotice }: RoomScreenProps) {
  const [, navigate] = useLocation();
  const ask = askingThrough(send);
  const chatPlace = useKeptPlace(roomKey(room));
  const chat = useChat(room, ask, chatPlace);
  const [showsPeople, setShowsPeople] = useState(false);
  const missed = useMissed(room);
  const isAlone = !!room.you?.seat && otherPeople(room).length === 0;
  // Someone who plays alone, or whose match ended while they were away, comes back to its result.
  const [wantsTable, setWantsTable] = useState(hasGame(room) && (isAlone || !!room.you?.missed));
  const { booking, terms } = room;
  const isDemo = terms.seating === 'bots-only';
  const isLastMatch = terms.length === 'one-match';
  const isPlaying = showsMatchInPlay(room) || room.phase === 'trick_acknowledgment' || isDemo;
  if (isPlaying && !wantsTable) setWantsTable(true);
  const showsTable = (wantsTable || isLastMatch) && hasGame(room);
  useNextRoom(room.nextRoom);
  useFreshMet(room);
  const nextTable = useNextTable(room);
  const earned = useEarned(room);

  const notice =
    connectionNotice || noticeFor({ room, ask, missed: missed.notice, onChooseSeat: () => setShowsPeople(true) });
  const hasCompany = room.players.filter(({ isBot }) => !isBot).length > 1 || room.chat.some(({ id }) => id);
  const people = { icon: Users, word: 'People', onPress: () => setShowsPeople(true) };
  const closePeople = () => setShowsPeople(false);
  const isLearning = isAlone && !isLastMatch && room.settings.hints && room.settings.difficulty === 'easy';
  const resultExtra = (
    <>
      <Suspense>{room.waitingLine.length > 0 && <TakeTurns {...{ room, ask }} />}</Suspense>
      {room.game?.winner && <RatingChange room={room} />}
      <Earnings {...{ room, earned }} />
      <Suspense>
        {isLearning && room.you?.seat && room.game?.winner && (
          <NextStep hasWon={room.game.winner === teamOf(room.you.seat)} />
        )}
      </Suspense>
      <Suspense>{room.game?.winner && room.you && <Company isBrief room={room} />}</Suspense>
    </>
  );
  return (
    <ChatPlaceContext value={chatPlace}>
      <div className="flex">
        <div className="min-w-0 grow">
          {showsTable ? (
            <GameScreen
              {...{ room, send, onLeave, notice, resultExtra }}
              firstActions={hasCompany && !isDemo ? [...nextTable, chat.action] : nextTable}
              lastActions={isDemo ? [] : [people]}
              onStop={() => navigate('/')}
              onHome={() => navigate(pathAfterMatch(room))}
              onWaitingRoom={room.you && !isDemo && !isLastMatch ? () => setWantsTable(false) : undefined}
              isRated={isDemo ? undefined : isRatedForViewer(room)}
            />
          ) : booking ? (
            <ReservedTable {...{ room, booking, onLeave, notice }} chat={chat.action} />
          ) : terms.start === 'full-or-time' && room.startsAt ? (
            <PlayNowTable {...{ room, ask, onLeave, notice }} startsAt={room.startsAt} chat={chat.action} />
          ) : (
            <WaitingRoom {...{ room, ask, onLeave, notice }} chat={chat.action} onResult={() => setWantsTable(true)} />
          )}
        </div>
        {chat.panel}
      </div>
      {missed.dialog}
      <Suspense fallback={<LoadingDialog onClose={closePeople} />}>
        {showsPeople && <PeopleDialog {...{ room, ask }} onClose={closePeople} />}
      </Suspense>
    </ChatPlaceContext>
  );
}
