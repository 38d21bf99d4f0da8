import { isInPlay, type Player, type Progress, type Room } from '../room.ts';

/** A hand's result counts as seen only once its last trick has been taken off the table. */
function progressOf({ publicView, pause }: Room): Progress {
  const hands = publicView?.results.length ?? 0;
  const tricks = publicView?.tricks.length ?? 0;
  if (publicView?.turn) return { hands, tricks };
  return pause?.kind === 'trick' ? { hands: hands - 1, tricks } : { hands, tricks: 0 };
}

/** A player who comes back and goes away again without moving may not have looked, so what they had missed is kept. */
export function missedOnGoing(room: Room, { seat, missed }: Player): Player['missed'] {
  if (missed || !seat || !isInPlay(room)) return missed;
  const progress = progressOf(room);
  return { from: progress, to: progress };
}

export function missedOnReturn(room: Room, { missed }: Player): Player['missed'] {
  const to = progressOf(room);
  if (!missed) return undefined;
  const hasGoneOn = (to.hands - missed.from.hands || to.tricks - missed.from.tricks) > 0;
  return hasGoneOn ? { from: missed.from, to } : undefined;
}
