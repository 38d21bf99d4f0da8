import { Undo2 } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import { listed } from '../../table/words/terms.ts';
import { Button } from '../../ui/button.tsx';
import { ConfirmDialog } from '../../ui/confirm-dialog.tsx';
import { IconButton } from '../../ui/icon-button.tsx';
import { toast } from '../../ui/toast.ts';
import type { Ask } from './commands.ts';
import { otherPeople, type StartedRoom } from './seating.ts';
import { TableCard } from './table-card.tsx';

const deciders = (room: StartedRoom) => otherPeople(room).filter(({ presence }) => presence !== 'covered');

export function TakeBackButton({ room, ask }: { room: StartedRoom; ask: Ask }) {
  const [isConfirming, setConfirming] = useState(false);
  const costsRating = room.you?.losesByLeaving && !room.whyNotCounted && deciders(room).length === 0;

  function takeBack() {
    setConfirming(false);
    ask({ type: 'ask-take-back' });
  }

  return (
    <>
      <IconButton
        label="Take back your last move"
        variant="secondary"
        disabled={!room.you?.canTakeBack}
        onClick={costsRating ? () => setConfirming(true) : takeBack}
      >
        <Undo2 />
      </IconButton>
      <ConfirmDialog
        open={isConfirming}
        title="Take back your last move?"
        description="The bots do not mind, but this match will not count for statistics or coins. Leaving it would still be a loss."
        no="Play On"
        yes="Take It Back"
        onNo={() => setConfirming(false)}
        onYes={takeBack}
      />
    </>
  );
}

export function TakeBackRequest({ room, ask }: { room: StartedRoom; ask: Ask | undefined }) {
  const { takeBack, you, players } = room;
  if (!takeBack) return null;
  const asker = players.find(({ id }) => id === takeBack.playerId)?.name;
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
      <TableCard buttons={takeBack.playerId === you.id && answer(false, 'Never Mind')}>
        Waiting for {listed(awaited)} to allow the take-back.
      </TableCard>
    );
  }
  return (
    <TableCard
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
    </TableCard>
  );
}

const movesMade = ({ game }: StartedRoom): number =>
  game.bids.length +
  Number(Boolean(game.contract?.declaration)) +
  game.tricks.flatMap(({ plays }) => plays).length +
  game.trick.length;

/** Says how a request ended, which otherwise shows only as dominoes moving or not. */
export function useTakeBackNews(room: StartedRoom): void {
  const last = useRef(room);
  useEffect(() => {
    const before = last.current;
    last.current = room;
    if (!before.takeBack || room.takeBack) return;
    const description =
      movesMade(room) < movesMade(before) ? 'The move is taken back.' : 'No take-back: the move stands.';
    toast({ description, variant: 'notice', duration: 3000 });
  }, [room]);
}
