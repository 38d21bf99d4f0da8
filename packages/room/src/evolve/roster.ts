import type { EventOf } from '../events.ts';
import { humans, playerAt, playerById, presentHumans } from '../players.ts';
import type { Player, Room } from '../room.ts';
import { changed, changePlayer, changePlayers } from './changed.ts';

export function joined(room: Room, { name, seat, owner, at }: EventOf<'joined'>): Room {
  const id = `${room.code}-${room.joins + 1}`;
  const player: Player = {
    id,
    name,
    seat,
    owner,
    presence: 'present',
    awaySince: at,
    hasPlayed: false,
    lastMove: null,
    undo: null,
  };
  const hostId = room.hostId ?? (owner && id);
  return changed(room, { players: [...room.players, player], joins: room.joins + 1, hostId });
}

/** Whoever had the seat takes the mover's old one. */
export function seated(room: Room, { playerId, seat }: EventOf<'seated'>): Room {
  const [mover, displaced] = [playerById(room, playerId), playerAt(room, seat)];
  return changePlayers(room, (player) => (player === mover ? { seat } : player === displaced && { seat: mover?.seat }));
}

/** The host is whoever has been here longest. The role passes on while they are gone, and comes back with them. */
function withHost(room: Room): Room {
  const people = humans(room);
  return changed(room, { hostId: (people.find(({ presence }) => presence !== 'covered') ?? people[0])?.id ?? null });
}

export const left = (room: Room, { playerId }: EventOf<'left'>): Room =>
  withHost(changed(room, { players: room.players.filter(({ id }) => id !== playerId), takeBack: null }));

export const covered = (room: Room, { playerId }: EventOf<'covered'>): Room =>
  withHost(changePlayer(room, playerId, { presence: 'covered' }));

export function arrived(room: Room, { playerId, at }: EventOf<'arrived'>): Room {
  const back = withHost(changePlayer(room, playerId, { presence: 'present' }));
  if (presentHumans(room).length > 0) return back;
  // Time stood still at the empty table, so every wait starts afresh.
  return changePlayers(changed(back, { movedAt: at }), ({ presence }) => presence === 'away' && { awaySince: at });
}

export const rollCalled = (room: Room, { at }: EventOf<'roll-called'>): Room =>
  changePlayers(room, ({ owner }) => owner !== null && { presence: 'away', awaySince: at });

export const signedIn = (room: Room, { playerId, account }: EventOf<'signed-in'>): Room =>
  changePlayers(room, ({ id, owner }) => id === playerId && owner !== null && { owner: { ...owner, account } });
