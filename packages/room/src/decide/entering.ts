import type { DoorCommand } from '../commands.ts';
import type { UntimedEvent } from '../events.ts';
import { emptySeats, hasGone, humans, isSameName, playerFor, playersOf } from '../players.ts';
import { Refusal } from '../refusal.ts';
import { isInPlay, type Player, phaseOf, type Room } from '../room.ts';
import { dropQuietly } from './drop-quietly.ts';
import { checkIsUnreserved } from './reserved.ts';
import { changeName, checkIsUnseated, dropMatch, freeName, seatPlayer } from './seating.ts';
import { inSteps } from './steps.ts';

const MAX_ONLOOKERS = 50;

const roomFull = () => new Refusal('room-full', 'This room is full.');

function makeSpaceForOnlooker(room: Room): UntimedEvent[] {
  if (room.terms.seating === 'bots-only') throw roomFull();
  const onlookers = room.players.filter(({ seat }) => !seat);
  if (onlookers.length < MAX_ONLOOKERS) return [];
  const gone = onlookers.find((onlooker) => hasGone(room, onlooker));
  if (!gone) throw roomFull();
  return dropQuietly([gone]);
}

export function enterRoom(room: Room, { person, name, seat }: DoorCommand & { type: 'enter' }): UntimedEvent[] {
  const known = playerFor(room, { person });

  function sit(current: Room): UntimedEvent[] {
    const player = playerFor(current, { person });
    if (!player || player.seat || !seat) return [];
    const [wanted] = seat === 'empty' ? emptySeats(current) : [seat];
    if (!wanted) throw roomFull();
    return seatPlayer(current, player, player.id, wanted);
  }

  return inSteps(
    room,
    () => (known ? changeName(room, known, name) : freeName(room, name)),
    (current) => (known ? [] : [...makeSpaceForOnlooker(current), { type: 'joined', name, seat: null, person }]),
    dropMatch,
    sit,
  );
}

export const playerNamed = (room: Room, person: string, name: string): Player | undefined =>
  playersOf(room, person).find((player) => player.seat && isSameName(player.name, name));

export function join(room: Room, { person, name }: DoorCommand & { type: 'join' }): UntimedEvent[] {
  if (playerNamed(room, person, name)) return [];
  checkIsUnreserved(room);
  // Among strangers, one person with two seats would see two hands.
  if (room.terms.talk === 'guarded') checkIsUnseated(room, person);
  if (phaseOf(room) === 'finished' || (isInPlay(room) && humans(room).length === 0)) {
    throw new Refusal('room-finished', 'This game has finished.');
  }
  const [seat] = room.publicView ? [] : emptySeats(room);
  if (!seat) throw roomFull();
  return [{ type: 'joined', name, seat, person }];
}

type Merge = DoorCommand & { type: 'merge' };

/**
 * Keeps the merged person as one player where possible. If the guest and the account both have seats in a match in
 * play, the guest's seat is left as it is, and a knock can claim it.
 */
function mergePlayers(room: Room, { person, into }: Merge): UntimedEvent[] {
  const own = playersOf(room, person);
  const others = playersOf(room, into).filter((player) => !own.includes(player));
  const isSeated = (players: Player[]) => players.some(({ seat }) => seat);
  if (own.length === 0) return [];
  if (isSeated(own) && isSeated(others) && isInPlay(room)) {
    // One player's signing in must not void a rated match for the others.
    return room.flaw === 'two-seats' || room.stakes?.isRated ? [] : [{ type: 'flawed', flaw: 'two-seats' }];
  }
  if (isSeated(others)) return dropQuietly(own);
  const merged = (people: readonly string[]) => [...new Set(people.map((each) => (each === person ? into : each)))];
  return [
    ...dropQuietly(others),
    ...own.map(({ id, people }): UntimedEvent => ({ type: 'handed-over', playerId: id, people: merged(people) })),
  ];
}

export function merge(room: Room, command: Merge): UntimedEvent[] {
  const { person: guest, into, bringsRatings } = command;
  const events = mergePlayers(room, command);
  const hasStake = isInPlay(room) && room.stakes?.seats.some(({ people }) => people.includes(guest));
  // A seat that stays behind keeps its stake, so that the match is still won or lost for its side.
  if (!hasStake || events.length === 0) return events;
  return [...events, { type: 'stake-handed-over', guest, heir: bringsRatings ? into : null }];
}
