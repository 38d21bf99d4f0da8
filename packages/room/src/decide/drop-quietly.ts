import type { UntimedEvent } from '../events.ts';
import type { Player } from '../room.ts';

/** Removes players with no word in the chat, as when the person has long gone or goes on as another player. */
export const dropQuietly = (players: readonly Player[]): UntimedEvent[] =>
  players.map(({ id }) => ({ type: 'left', playerId: id, quietly: true }));
