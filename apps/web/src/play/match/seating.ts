import type { Seat, View } from '@42/engine';
import { bySeat, type PlayerView, type RoomView } from '@42/room';
import type { Sitters } from '../../table/sitters.ts';

/** A room whose match has started. */
export type StartedRoom = RoomView & { readonly game: View };

export const hasGame = (room: RoomView): room is StartedRoom => room.game !== null;

export const showsMatchInPlay = ({ game }: RoomView): boolean => !!game && !game.winner;

export const hasResult = ({ phase }: RoomView): boolean => ['set', 'hand_complete', 'finished'].includes(phase);

/** Whom the board shows in each seat. After a match these are the four who finished it, even if some have left. */
export function playersAt({ players, finishers }: RoomView): Sitters {
  return bySeat((seat) => {
    const {
      name = 'Empty seat',
      isBot,
      presence,
    } = (finishers ?? players).find((player) => player.seat === seat) ?? {};
    return { name, bot: isBot, presence: presence === 'present' ? 'here' : presence };
  });
}

export const playerOf = ({ players }: RoomView, id: string | null | undefined): PlayerView | undefined =>
  players.find((player) => player.id === id);

export const playerInSeat = ({ players }: RoomView, seat: Seat): PlayerView | undefined =>
  players.find((player) => player.seat === seat);

export const seatedPeople = ({ players }: RoomView): PlayerView[] =>
  players.filter(({ isBot, seat }) => seat && !isBot);

/** The seated people other than the viewer. Bots and onlookers are left out. */
export const otherPeople = (room: RoomView): PlayerView[] => seatedPeople(room).filter(({ id }) => id !== room.you?.id);

export const namesOf = (players: readonly PlayerView[]): string[] => players.map(({ name }) => name);

/** Whether the viewer should move now. It is false during a pause, although the next turn is known by then. */
export const isYourTurn = ({ phase, game, you }: RoomView): boolean =>
  phase !== 'trick_acknowledgment' && !!game?.turn && game.turn === you?.seat;
