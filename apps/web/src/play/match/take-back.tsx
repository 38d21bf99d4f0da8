import { movesIn } from '@42/engine/internal';
import { Undo2 } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import { handNumber } from '../../table/table-changes.ts';
import { focusHand } from '../../table/turn-focus.ts';
import { listed } from '../../table/words/terms.ts';
import type { BarAction } from '../../ui/action-bar.tsx';
import { Button } from '../../ui/button.tsx';
import { ConfirmDialog } from '../../ui/confirm-dialog.tsx';
import { Notice } from '../../ui/notice.tsx';
import { toast } from '../../ui/toast.ts';
import type { Ask } from './commands.ts';
import { otherPeople, playerOf, type StartedRoom } from './seating.ts';

/** The people who must allow a take-back. Someone for whom a bot is playing is not asked. */
const deciders = (room: StartedRoom) => otherPeople(room).filter(({ presence }) => presence !== 'covered');

/**
 * The Take Back action, and the dialog that warns first if the match would stop counting. The dialog closes by itself
 * once the move can no longer be taken back.
 */
export function useTakeBack(room: StartedRoom, ask: Ask | undefined) {
  const [isConfirming, setConfirming] = useState(false);
  const canTakeBack = !!room.you?.canTakeBack;
  const stopsCounting = room.you?.losesByLeaving && !room.whyNotCounted && deciders(room).length === 0;
  if (isConfirming && !canTakeBack) setConfirming(false);

  function takeBack() {
    setConfirming(false);
    ask?.({ type: 'ask-take-back' });
  }

  const action: BarAction = {
    icon: Undo2,
    word: 'Take back',
    label: 'Take back your last move',
    disabled: !canTakeBack,
    onPress() {
      focusHand();
      if (stopsCounting) setConfirming(true);
      else takeBack();
    },
  };
  const dialog = (
    <ConfirmDialog
      open={isConfirming}
      title="Take back your last move?"
      description="The bots do not mind, but this match will not count for statistics or coins. Leaving it would still be a loss."
      no="Play On"
      yes="Take It Back"
      onNo={() => setConfirming(false)}
      onYes={takeBack}
    />
  );
  return { actions: ask && room.settings.takeBacks && !room.isRated ? [action] : [], dialog };
}

export function TakeBackRequest({ room, ask }: { room: StartedRoom; ask: Ask | undefined }) {
  const { takeBack, you } = room;
  if (!takeBack) return null;
  const asker = playerOf(room, takeBack.playerId)?.name;
  const agreed = [takeBack.playerId, ...takeBack.agreed];
  const answer = (agree: boolean, label: string) => (
    <Button
      size="sm"
      variant={agree ? 'primary' : 'secondary'}
      onClick={() => ask?.({ type: 'answer-take-back', agree })}
    >
      {label}
    </Button>
  );

  if (you && agreed.includes(you.id)) {
    const awaited = deciders(room).flatMap(({ id, name }) => (agreed.includes(id) ? [] : [name]));
    return (
      <Notice role="alert" buttons={takeBack.playerId === you.id && answer(false, 'Never Mind')}>
        Waiting for {listed(awaited)} to allow the take-back.
      </Notice>
    );
  }
  return (
    <Notice
      role="alert"
      buttons={
        ask && (
          <>
            {answer(false, 'Refuse')}
            {answer(true, 'Allow')}
          </>
        )
      }
    >
      {asker} asks to take back their last move.
    </Notice>
  );
}

/** Says how a take-back ended, which otherwise shows only as dominoes moving or not. */
export function useTakeBackNews(room: StartedRoom): void {
  const last = useRef(room);
  useEffect(() => {
    const before = last.current;
    last.current = room;
    const isSameHand = before.matchNumber === room.matchNumber && handNumber(before.game) === handNumber(room.game);
    const tell = (description: string) => toast({ description, variant: 'notice', duration: 3000 });
    if (isSameHand && movesIn(room.game).length < movesIn(before.game).length) tell('The move is taken back.');
    else if (before.takeBack && !room.takeBack) tell('No take-back: the move stands.');
  }, [room]);
}
