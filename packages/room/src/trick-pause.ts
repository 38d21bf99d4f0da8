// When a person is to lead next, nothing on the server waits for a trick's pause to end. Each screen ends it by its own
// clock, and the room stores that with whatever it is next asked. This spares a seventh of the writes and messages.
import type { Clock } from './host/clock.ts';
import type { RoomView } from './room-view.ts';
import { type Settings, SPEEDS } from './settings.ts';

const TRICK_PAUSE = 1500;

/** In milliseconds. */
export const trickPause = ({ speed }: Settings, pace: number): number => TRICK_PAUSE * pace * SPEEDS[speed];

/** A view as a server sends it, with the factor on its pauses. */
export type PacedView = RoomView & { readonly pace: number };

export interface Screen {
  /** Takes each view as the room has it. */
  update(view: RoomView, pace?: number): void;
  close(): void;
}

/** Shows each view, and once a trick has lain long enough, shows it again with play going on. */
export function screenFor(clock: Clock, show: (view: RoomView) => void): Screen {
  let latest: RoomView;
  let onShow: string | false = false;
  let isGathered = false;
  let cancel = () => {};
  const showLatest = () => show(isGathered ? { ...latest, phase: 'playing', ready: [] } : latest);

  function gather(): void {
    isGathered = true;
    showLatest();
  }

  return {
    update(view, pace = 1) {
      latest = view;
      const { phase, game, settings } = view;
      // A new speed starts the wait again, so that no screen goes on before the room would.
      const trick = phase === 'trick_acknowledgment' && !!game?.turn && `${game.tricks.length} ${settings.speed}`;
      if (trick !== onShow) {
        cancel();
        [onShow, isGathered] = [trick, false];
        if (trick) cancel = clock.after(trickPause(settings, pace), gather);
      }
      showLatest();
    },
    close: () => cancel(),
  };
}
