import { layDownOrder } from '@42/engine';
import { roomKey } from '@42/protocol';
import { ArrowDownWideNarrow, History, ScrollText } from 'lucide-react';
import { type ReactNode, useEffect, useMemo, useState } from 'react';
import { Board } from '../../table/board.tsx';
import { PreviousTricks } from '../../table/previous-tricks.tsx';
import { ownSeat } from '../../table/sitters.ts';
import { handNumber } from '../../table/table-changes.ts';
import { ActionBar, type BarAction } from '../../ui/action-bar.tsx';
import { Button } from '../../ui/button.tsx';
import { Notice } from '../../ui/notice.tsx';
import { useHoldsPage } from '../../ui/page-holds.ts';
import { useLargePrintAction } from '../large-print-action.ts';
import { playSound } from '../sound/sound.ts';
import { useTableSounds } from '../sound/table-sounds.ts';
import { useHandOrder } from '../storage/hand-order.ts';
import { usePreferences } from '../storage/preferences.ts';
import { askingThrough, type Send } from './commands.ts';
import { FlagButton } from './flag-button.tsx';
import { tellRefusal } from './refusal-words.ts';
import { playersAt, type StartedRoom } from './seating.ts';
import { viewOnShow } from './shown-view.ts';
import { stirTime } from './stir-time.ts';
import { RulesDialog } from './table-rules.tsx';
import { TakeBackRequest, useTakeBack, useTakeBackNews } from './take-back.tsx';
import { Tracker } from './tracker.tsx';
import { TurnClock } from './turn-clock.tsx';
import { useEarlyMove } from './use-early-move.ts';
import { useHint } from './use-hint.tsx';

interface RoomBoardProps {
  room: StartedRoom;
  /** Without it, or without a seat, the match is only watched. */
  send?: Send;
  title: ReactNode;
  /** The screen's own actions. The first ones are wanted often, and are the last to move into the menu. */
  firstActions?: readonly BarAction[];
  lastActions?: readonly BarAction[];
  /** False if no review follows the hand, so that a flag on a move would lead nowhere. */
  isReviewed?: boolean;
  /** The screen's own notices. */
  children?: ReactNode;
}

/** A room's match on the board, with its aids, lay-downs, take-backs and sounds. It fills its parent. */
export function RoomBoard(props: RoomBoardProps) {
  const { room, send, title, firstActions = [], lastActions = [], isReviewed = true, children } = props;
  const { game, phase, settings, laidDown } = room;
  const seat = ownSeat(game);
  const players = playersAt(room);
  const isShaking = phase === 'shuffling';
  const ask = seat && send ? askingThrough(send) : undefined;
  const view = useMemo(() => viewOnShow(game, isShaking, laidDown), [game, isShaking, laidDown]);
  const { shown, pending, makeMove } = useEarlyMove(view, room.position, ask);
  const { sort, ...order } = useHandOrder(`${roomKey(room)} ${room.matchNumber} ${handNumber(game)} ${seat}`);
  const hint = useHint(room);
  const takeBack = useTakeBack(room, ask);
  const [dialog, setDialog] = useState<'tricks' | 'rules'>();
  const close = () => setDialog(undefined);
  const showsTracker = usePreferences().tracker && settings.hints && game.viewer !== 'open';
  useHoldsPage(!isShaking);
  useTableSounds(shown);
  useTakeBackNews(room);
  useEffect(() => (isShaking ? playSound('domino-shuffle') : undefined), [isShaking]);

  const lookBack = { icon: History, word: 'Tricks', label: 'Previous tricks', onPress: () => setDialog('tricks') };
  const sorting = { icon: ArrowDownWideNarrow, word: 'Sort', label: 'Sort by suit', onPress: sort };
  const actions: BarAction[] = [
    ...hint.actions,
    ...firstActions,
    ...(settings.lookBack ? [{ ...lookBack, disabled: shown.tricks.length === 0 }] : []),
    ...takeBack.actions,
    { icon: ScrollText, word: 'Rules', label: 'Table rules', onPress: () => setDialog('rules') },
    ...(seat ? [{ ...sorting, disabled: !order.ownOrder }] : []),
    useLargePrintAction(),
    ...lastActions,
  ];
  const layDown = ask && phase === 'playing' && !room.takeBack && (layDownOrder(shown)?.length ?? 0) > 1 && (
    <Button size="sm" onClick={() => ask({ type: 'lay-down' })}>
      Lay Down
    </Button>
  );

  return (
    <>
      <Board
        key={room.matchNumber}
        {...{ players, pending, isShaking, ...order }}
        stirMs={stirTime(settings.speed)}
        view={shown}
        bottom={seat ?? 'south'}
        annotations={hint.annotations}
        onMove={ask && makeMove}
        onRefuse={tellRefusal}
        holdTrick={phase === 'trick_acknowledgment'}
        onAcknowledge={ask && (() => ask({ type: 'acknowledge' }))}
        onDraw={send && seat === game.shaker ? () => send({ type: 'draw' }) : undefined}
        lookBack={settings.lookBack}
        bar={<ActionBar title={title} actions={actions} />}
        tracker={showsTracker && <Tracker view={shown} />}
        clock={room.turnEndsAt !== null && <TurnClock room={room} endsAt={room.turnEndsAt} />}
        flag={isReviewed && seat && ask && !isShaking && <FlagButton room={room} seat={seat} />}
      >
        <TakeBackRequest room={room} ask={ask} />
        {children}
        {hint.notice}
        {layDown && (
          <Notice role="alert" buttons={layDown}>
            The rest are yours.
          </Notice>
        )}
      </Board>
      {takeBack.dialog}
      {dialog === 'tricks' && <PreviousTricks view={shown} players={players} onClose={close} />}
      {dialog === 'rules' && <RulesDialog settings={settings} onClose={close} />}
    </>
  );
}
