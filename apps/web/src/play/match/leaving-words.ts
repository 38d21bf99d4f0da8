import { PATIENCE, type RoomView } from '@42/room';
import { otherPeople } from './seating.ts';

const DAY = 24 * 60 * 60_000;

/** What happens if the player goes away for a while. Undefined if that would cost them their seat. */
export function costOfStopping(room: RoomView): string | undefined {
  const { terms, you } = room;
  const isAlone = otherPeople(room).length === 0;
  const isHeldToTime = terms.seating === 'reserved' && terms.absence !== 'wait';
  if (isHeldToTime || (terms.absence === 'forfeit' && !isAlone)) return undefined;
  const limit = you?.stake === 'open' ? ` A rated match waits ${PATIENCE.ratedMatch / DAY} days for your move.` : '';
  const waits = isAlone || (terms.absence === 'wait' && !terms.turnSeconds);
  const happens = waits ? 'The table waits for you' : 'While the others play on, a bot plays for you';
  return `${happens}, and you keep your seat. You will find it under My tables.${limit}`;
}

function outcomeOfLeaving(room: RoomView): string {
  const { you } = room;
  const happens = otherPeople(room).length === 0 ? 'The match ends' : 'A bot takes your seat';
  if (!you?.losesByLeaving) return `${happens}.`;
  return `${happens}, and it counts as a loss.${you.partnerLosesToo ? " Your partner's rating takes the loss too." : ''}`;
}

export function costOfLeaving(room: RoomView): string {
  const { terms, you } = room;
  const isAlone = otherPeople(room).length === 0;
  if (terms.seating === 'reserved')
    return isAlone || terms.absence === 'wait' ? 'It waits for you.' : 'A bot plays for you until you come back.';
  const advice = you?.canStepOut ? ' If this is not your seat, step out of it under People instead.' : '';
  return outcomeOfLeaving(room) + advice;
}

/** For anything else that takes a player away from a rated match, such as signing out. */
export function costOfWalkingAway(room: RoomView): string {
  const when = costOfStopping(room)
    ? `If it waits ${PATIENCE.ratedMatch / DAY} days for your move, you have left it.`
    : 'Going away now is leaving it.';
  return `You are in a rated match. ${when} ${outcomeOfLeaving(room)}`;
}
