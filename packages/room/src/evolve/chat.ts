import { teamOf } from '@42/engine';
import type { EventOf } from '../events.ts';
import { playerById } from '../players.ts';
import type { Player, Room } from '../room.ts';
import { changed } from './changed.ts';

const MOST_MESSAGES = 200;

const teamAt = (player: Player | undefined) => player?.seat && teamOf(player.seat);

export function said(room: Room, { id, playerId, text, teamOnly, at }: EventOf<'said'>): Room {
  const speaker = playerById(room, playerId);
  // The readers are fixed now, so that changing seats later opens nothing.
  const team = room.players.filter((player) => teamAt(player) === teamAt(speaker));
  const readers = teamOnly ? team.map((player) => player.id) : null;
  // Dropping half at once means that viewers are seldom sent the whole list again.
  const kept = room.chat.length < MOST_MESSAGES ? room.chat : room.chat.slice(MOST_MESSAGES / 2);
  return changed(room, { chat: [...kept, { id, playerId, playerName: speaker?.name ?? '', text, at, readers }] });
}
