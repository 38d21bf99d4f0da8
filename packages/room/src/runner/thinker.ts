import { type Match, type Move, type View, viewFor } from '@42/engine';
import { botToMove } from '../pending.ts';
import { playerAt } from '../players.ts';
import type { Room } from '../room.ts';
import type { Difficulty } from '../settings.ts';

export type Think = (view: View, level: Difficulty) => Promise<Move>;

export interface Thinker {
  /** Starts on the next bot's move, if there is one that it has not started on. */
  thinkAhead(room: Room): void;
  /** Undefined while it is still thinking. */
  moveIn(room: Room): Move | undefined;
  forget(): void;
}

export function createThinker(think: Think, onDone: () => void, onError: (error: unknown) => void): Thinker {
  let thought: { readonly match: Match; move?: Move } | undefined;
  return {
    thinkAhead(room) {
      const { match, settings } = room;
      const seat = botToMove(room);
      if (!match || !seat || thought?.match === match) return;
      const started: typeof thought = { match };
      thought = started;
      think(viewFor(match, seat), playerAt(room, seat)?.level ?? settings.difficulty).then((move) => {
        started.move = move;
        if (thought === started) onDone();
      }, onError);
    },
    moveIn: ({ match }) => (thought?.match === match ? thought.move : undefined),
    forget() {
      thought = undefined;
    },
  };
}
