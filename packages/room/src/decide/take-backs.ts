import type { Happening } from '../events.ts';
import { humans } from '../players.ts';
import { Refusal } from '../refusal.ts';
import type { Player, Room } from '../room.ts';

/** Why the player may not ask for a take-back now, if there is a reason. */
export function takeBackObjection(room: Room, player: Player): string | undefined {
  if (!room.settings.takeBacks) return 'There are no take-backs under Tournament rules.';
  if (!player.undo) return 'You have no move to take back in this hand.';
  if (!room.table?.turn) return 'The hand is over, and everyone has seen the dominoes.';
  return room.takeBack ? 'A take-back is already being asked for.' : undefined;
}

const allAgree = (room: Room, agreed: readonly string[]) => humans(room).every(({ id }) => agreed.includes(id));

export function askTakeBack(room: Room, player: Player): Happening[] {
  if (room.takeBack?.playerId === player.id) return [];
  const objection = takeBackObjection(room, player);
  if (objection) throw new Refusal('cannot-take-back', objection);
  return [{ type: allAgree(room, [player.id]) ? 'took-back' : 'take-back-asked', playerId: player.id }];
}

/** One "no" settles it, and that may be the asker's own. */
export function answerTakeBack(room: Room, { id }: Player, agree: boolean): Happening[] {
  if (!room.takeBack) return [];
  if (!agree) return [{ type: 'take-back-dropped' }];
  const { playerId } = room.takeBack;
  const agreed = [playerId, ...room.takeBack.agreed];
  if (agreed.includes(id)) return [];
  return [
    allAgree(room, [...agreed, id]) ? { type: 'took-back', playerId } : { type: 'take-back-agreed', playerId: id },
  ];
}
