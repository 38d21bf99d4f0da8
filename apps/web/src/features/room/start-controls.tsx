import { SEATS } from '@42/engine';
import type { RoomView } from '@42/room';
import { useState } from 'react';
import type { Ask } from '../../play/match/commands.ts';
import { namesOf, otherPeople, playerOf } from '../../play/match/seating.ts';
import { counted, listed } from '../../table/words/terms.ts';
import { Button, type ButtonLook } from '../../ui/button.tsx';
import { ConfirmDialog } from '../../ui/confirm-dialog.tsx';

function startWords({ players }: RoomView): string {
  const seated = players.filter(({ seat }) => seat);
  const empty = SEATS.length - seated.length;
  if (empty === 0) return 'Start Game';
  return `Start with ${counted(empty, seated.some(({ isBot }) => isBot) ? 'More Bot' : 'Bot')}`;
}

/** How the next match starts, and whom it is waiting for. */
export function StartControls({ room, ask, variant }: { room: RoomView; ask: Ask } & Pick<ButtonLook, 'variant'>) {
  const [isConfirming, setConfirming] = useState(false);
  const you = playerOf(room, room.you?.id);
  const unready = listed(namesOf(otherPeople(room).filter(({ isReady }) => !isReady)));
  const start = () => ask({ type: 'start' }).then(() => setConfirming(false));
  const isHost = !!room.you?.canHost;

  if (you?.seat && !you.isReady && (unready || !isHost)) {
    return (
      <Button size="lg" onClick={() => ask({ type: 'rematch' })}>
        {room.matchNumber > 0 ? 'Play Another Match' : 'I Am Ready'}
      </Button>
    );
  }
  if (room.you?.canStart && !unready) {
    return (
      <Button size="lg" variant={variant} onClick={start}>
        {startWords(room)}
      </Button>
    );
  }
  const hostsPart =
    isHost || !room.hostId ? 'Take a seat to play.' : `${playerOf(room, room.hostId)?.name} will start the game.`;
  return (
    <>
      <p role="status" className="wrap-anywhere text-center text-lg">
        {unready ? `Waiting for ${unready} to ask for another match.` : hostsPart}
      </p>
      {room.you?.canStart && (
        <Button variant="secondary" onClick={() => setConfirming(true)}>
          Start without Them
        </Button>
      )}
      <ConfirmDialog
        open={isConfirming}
        title={`Start without ${unready}?`}
        description="Bots take their seats, and they can watch."
        no="Wait"
        yes="Start Game"
        onNo={() => setConfirming(false)}
        onYes={start}
      />
    </>
  );
}
