import { SEATS, type Seat } from '@42/engine';
import type { Player, Room, Visitor } from './room.ts';

export const playerAt = (room: Room, seat: Seat | null | undefined): Player | undefined =>
  seat ? room.players.find((player) => player.seat === seat) : undefined;

export const playerById = (room: Room, id: string | null | undefined): Player | undefined =>
  room.players.find((player) => player.id === id);

export const emptySeats = (room: Room): Seat[] => SEATS.filter((seat) => !playerAt(room, seat));

export const humans = (room: Room): Player[] => room.players.filter((player) => player.owner);

export const presentHumans = (room: Room): Player[] => humans(room).filter((player) => player.presence === 'present');

export const isPlayedByBot = (player: Player): boolean => !player.owner || player.presence === 'covered';

/** The visitor's players, in the order that they joined. One browser may have seated several. */
export const playersOf = (room: Room, { guest, account }: Visitor): Player[] =>
  room.players.filter(({ owner }) => owner && (owner.guest === guest || (account && owner.account === account)));

/** Bots and absent players are never waited for. */
export const everyoneIsReady = (room: Room, ready: readonly string[]): boolean =>
  ready.length > 0 && presentHumans(room).every(({ id }) => ready.includes(id));
