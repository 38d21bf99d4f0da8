import { SEATS, type Seat } from '@42/engine';
import { bySeat } from '@42/engine/internal';
import { wouldChangeHands } from './counting.ts';
import { MISSED_TURNS_ALLOWED } from './patience.ts';
import { isInPlay, type Lineup, type Player, type Room } from './room.ts';

/** Whoever looks at a room. Over REST one person may be several players, and names which. */
export interface RoomViewer {
  readonly person: string;
  readonly playerId?: string;
}

/** `number` counts those who have come in, from 1. */
export const playerIdOf = (code: string, number: number): string => `${code}-${number}`;

export const isBot = (player: Player): boolean => player.level !== null;

export const playerAt = (room: Room, seat: Seat | null | undefined): Player | undefined =>
  seat ? room.players.find((player) => player.seat === seat) : undefined;

export const playerById = (room: Room, id: string | null | undefined): Player | undefined =>
  room.players.find((player) => player.id === id);

export const playersOf = (room: Room, person: string): Player[] =>
  room.players.filter(({ people }) => people.includes(person));

/** The viewer's player with the given id or, with no id, the one who came in last. */
export const playerFor = (room: Room, { person, playerId }: RoomViewer): Player | undefined =>
  playersOf(room, person).findLast(({ id }) => playerId === undefined || id === playerId);

/** Every seat is taken while a match is in play. */
export const playersBySeat = (room: Room): Lineup => bySeat((seat) => playerAt(room, seat) as Player);

export const emptySeats = (room: Room): Seat[] => SEATS.filter((seat) => !playerAt(room, seat));

export const humans = (room: Room): Player[] => room.players.filter((player) => !isBot(player));

export const seatedHumans = (room: Room): Player[] => humans(room).filter(({ seat }) => seat);

export const hasStrangers = ({ players }: Pick<Room, 'players'>): boolean =>
  players.some(({ isStranger }) => isStranger);

export const isPresent = ({ presence, isIdle }: Player): boolean => presence === 'present' && !isIdle;

export const isPlayedByBot = ({ terms }: Room, player: Player): boolean =>
  isBot(player) || player.isIdle || (player.presence === 'gone' && terms.absence !== 'wait');

export const keepsMissingTurns = ({ missedTurns = 0 }: Player): boolean => missedTurns >= MISSED_TURNS_ALLOWED;

/** An onlooker who has gone, and for whom nothing is being kept. */
export const hasGone = ({ hostId }: Room, { id, seat, nextSeat, presence }: Player): boolean =>
  presence === 'gone' && !seat && !nextSeat && id !== hostId;

/** Whether an onlooker must ask the players for this seat: it is a person's, or their match would stop counting. */
export function needsConsent(room: Room, onlooker: Pick<Player, 'people'>, seat: Seat): boolean {
  const people = seatedHumans(room);
  return people.some((other) => other.seat === seat) || (people.length > 0 && wouldChangeHands(room, onlooker, seat));
}

/** Whether an onlooker's request still waits for an answer. At least one player must agree, and all who are present. */
export function awaitsConsent(room: Room, onlooker: Player): boolean {
  const { nextSeat, welcomedBy = [] } = onlooker;
  return !!nextSeat && needsConsent(room, onlooker, nextSeat) && !everyoneIsReady(room, welcomedBy);
}

/**
 * Whether a person is at the table. Only then do the turn clock and the waits for the absent run, or a bot play for a
 * person. During a match onlookers do not count, but for a demo's and those who are about to sit down.
 */
export function isAttended(room: Room): boolean {
  const onlookersCount = !isInPlay(room) || room.terms.seating === 'bots-only';
  return room.players.some((player) => {
    const isThere = player.presence === 'present' && !isBot(player) && (!player.isIdle || keepsMissingTurns(player));
    return isThere && (player.seat || onlookersCount || (player.nextSeat && !awaitsConsent(room, player)));
  });
}

/** At a table that nobody hosts this is only whoever came first, and gives them no say. */
export const hostOf = (room: Room): Player | undefined => playerById(room, room.hostId);

export const isHosted = ({ terms }: Room): boolean => terms.seating === 'hosted' || terms.seating === 'bots-only';

export const isHost = (room: Room, { id }: Player): boolean => id === room.hostId && isHosted(room);

/** The people who are here, and those who were until lately. */
export function peopleMet(room: Room): Player[] {
  const all = [...room.players, ...room.leavers.toReversed(), ...room.departures.map(({ player }) => player)];
  return all.filter((player, index) => !isBot(player) && all.findIndex(({ id }) => id === player.id) === index);
}

/** Bots, onlookers and absent players are never waited for. */
export const everyoneIsReady = (room: Room, ready: readonly string[]): boolean =>
  ready.length > 0 && seatedHumans(room).every((player) => !isPresent(player) || ready.includes(player.id));

const normalized = (name: string) => name.normalize('NFKC').toLowerCase();

export const isSameName = (one: string, other: string): boolean => normalized(one) === normalized(other);
