import { SEATS, type View } from '@42/engine';
import type { PlayerView, RoomView } from '@42/room';
import type { Players } from '../../table/players.ts';

/** A room whose match has started. */
export type StartedRoom = RoomView & { readonly game: View };

export const hasStarted = (room: RoomView): room is StartedRoom => room.game !== null;

export function playersAt({ players }: RoomView): Players {
  const bySeat = SEATS.map((seat) => {
    const { name = 'Empty seat', isBot, presence } = players.find((player) => player.seat === seat) ?? {};
    return [seat, { name, bot: isBot, presence: presence === 'present' ? 'here' : presence }];
  });
  return Object.fromEntries(bySeat);
}

export const otherPeople = ({ players, you }: RoomView): PlayerView[] =>
  players.filter(({ id, isBot, seat }) => seat && !isBot && id !== you?.id);

/** The seated player is wanted now: not during a pause, although the next turn is known by then. */
export const isYourTurn = ({ phase, game, you }: StartedRoom): boolean =>
  phase !== 'trick_acknowledgment' && game.turn !== null && game.turn === you?.seat;
