// Copies are made field by field. Spreads are slow in V8, and give each copy a shape that slows all that reads it.
import type { Player, Room } from '../room.ts';

export function changed(room: Room, changes: Partial<Room>): Room {
  const copy: Room = {
    code: room.code,
    mode: room.mode,
    createdAt: room.createdAt,
    settings: room.settings,
    startsWhenFull: room.startsWhenFull,
    players: room.players,
    joins: room.joins,
    hostId: room.hostId,
    match: room.match,
    table: room.table,
    matchNumber: room.matchNumber,
    humansAtStart: room.humansAtStart,
    isRated: room.isRated,
    movedAt: room.movedAt,
    bidTimes: room.bidTimes,
    pause: room.pause,
    takeBack: room.takeBack,
    laidDown: room.laidDown,
    tally: room.tally,
    chat: room.chat,
  };
  return Object.assign(copy, changes);
}

function copyOf({ id, name, seat, owner, presence, awaySince, hasPlayed, lastMove, undo }: Player): Player {
  return { id, name, seat, owner, presence, awaySince, hasPlayed, lastMove, undo };
}

export function changePlayers(room: Room, change: (player: Player) => Partial<Player> | false): Room {
  const players = room.players.map((player) => {
    const changes = change(player);
    return changes ? Object.assign(copyOf(player), changes) : player;
  });
  return changed(room, { players });
}

export const changePlayer = (room: Room, id: string, changes: Partial<Player>): Room =>
  changePlayers(room, (player) => player.id === id && changes);
