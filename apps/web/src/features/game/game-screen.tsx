import type { RoomView } from '@42/room';
import { type ReactNode, useEffect, useEffectEvent, useSyncExternalStore } from 'react';
import { useMusic } from '../audio/sound.ts';
import { Tracker } from '../hints/tracker.tsx';
import { useHint } from '../hints/use-hint.tsx';
import { currentSettings, watchSettings } from '../settings/stored-settings.ts';
import { askingThrough, type Send } from './commands.ts';
import { GameHeader } from './game-header.tsx';
import { Result } from './result.tsx';
import { RoomTable } from './room-table.tsx';
import { hasStarted, isYourTurn, otherPeople, type StartedRoom } from './seating.ts';
import { useCountingNews } from './use-counting-news.ts';
import { useTurnAlert } from './use-turn-alert.ts';

export interface GameScreenProps {
  room: RoomView;
  send: Send;
  /** The player has chosen to go, and confirmed it if a match is in play. Giving up the seat is the caller's job. */
  onLeave: () => void;
  /** After a match, the ways on: home, and to the waiting room if there is one. */
  onHome: () => void;
  onWaitingRoom?: () => void;
  /** More icon buttons for the header. */
  actions?: ReactNode;
  /** Shown inside the result of a hand or match. */
  resultExtra?: ReactNode;
  /** A slim line under the header. */
  notice?: ReactNode;
}

function StartedScreen(props: GameScreenProps & { room: StartedRoom }) {
  const { room, send, onLeave, onHome, onWaitingRoom, resultExtra } = props;
  const hint = useHint(room);
  const showsTracker = useSyncExternalStore(watchSettings, currentSettings).tracker && room.settings.hints;
  const { phase, game } = room;
  const ask = askingThrough(send);
  useMusic('game-music');
  useTurnAlert(isYourTurn(room));

  const bringOwnSpeed = useEffectEvent(() => {
    const speed = currentSettings().tableSpeed;
    const isAlone = room.you?.seat && otherPeople(room).length === 0;
    if (isAlone && room.settings.speed !== speed) ask({ type: 'set-speed', speed });
  });
  useEffect(() => bringOwnSpeed(), []);
  useCountingNews(room);

  const actions = (
    <>
      {hint.button}
      {props.actions}
    </>
  );
  const notice = (props.notice || showsTracker) && (
    <>
      {props.notice}
      {showsTracker && <Tracker view={game} />}
    </>
  );
  const hasResult = phase === 'set' || phase === 'hand_complete' || phase === 'finished';
  return (
    <div className="game-screen" data-phase={phase}>
      <GameHeader {...{ room, ask, onLeave, actions, notice }} />
      <main>
        <RoomTable {...{ room, send }} annotations={hint.annotations}>
          {hasResult && game.contract && (
            <Result
              key={room.position}
              {...{ room, ask, onHome, onWaitingRoom }}
              contract={game.contract}
              extra={resultExtra}
            />
          )}
        </RoomTable>
      </main>
    </div>
  );
}

/** The whole page of a room whose match has started. It draws nothing while the room is waiting. */
export function GameScreen({ room, ...rest }: GameScreenProps) {
  return hasStarted(room) && <StartedScreen key={room.code} room={room} {...rest} />;
}
