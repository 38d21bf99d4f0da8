import { type HandHistory, SEATS, type Seat, type View } from '@42/engine';
import { ENTRY_VERSION, type Entry, type EventOf, type Opened, type UntimedEvent } from '../events.ts';
import { replay } from '../evolve/evolve.ts';
import { BOT_SEATS, type Mode } from '../modes.ts';
import { PATIENCE } from '../patience.ts';
import { emptySeats, playerIdOf } from '../players.ts';
import type { Booking } from '../room.ts';
import { type BotLevels, type Difficulty, type RoomSettings, settingsFor } from '../settings.ts';
import { type Choices, type TableKind, USUAL_CHOICES } from '../terms.ts';
import { botsAt, noBotAt } from './bots.ts';
import { startMatch } from './starting.ts';

export interface Opening extends Partial<Pick<Choices, 'start' | 'absence'>> {
  readonly code: string;
  readonly mode: Mode;
  readonly settings: RoomSettings;
  readonly botLevels?: BotLevels;
  readonly isListed?: boolean;
  readonly hostName: string;
  readonly person: string;
}

export interface Practice extends Pick<Opening, 'code' | 'settings' | 'hostName' | 'person'> {
  readonly seat: Seat;
  /** The deal, and the moves that have been made in it already. */
  readonly hand: HandHistory;
  /** The score at which the hand was dealt. */
  readonly score?: View['score'];
  /** The names under which the bots play, if they take over from other players. */
  readonly names?: Readonly<Record<Seat, string>>;
}

/** What a tournament asks of a table for one match between given players. */
export interface Reservation extends Booking {
  /** Whether the match starts at `until` with bots playing for the missing, or goes on waiting. */
  readonly startsShort: boolean;
  /** Only its players may look, because others have yet to play the same dominoes. */
  readonly isPrivate: boolean;
}

export interface ReservedOpening extends Pick<Opened, 'code' | 'settings' | 'firstDeal'> {
  readonly reserved: Reservation;
  readonly turnSeconds: number | null;
  /** Bots have the other seats. */
  readonly holders: readonly Omit<EventOf<'reserved'>, 'type' | 'at'>[];
}

const PLAY_NOW_TURN_SECONDS = 30;

const firstEntry = (events: readonly (Opened | UntimedEvent)[], at: number): Entry => ({
  version: ENTRY_VERSION,
  seq: 1,
  events: events.map((event) => ({ ...event, at })),
});

const tableOf = (kind: TableKind, choices: Partial<Choices> = {}) =>
  ({ type: 'opened', kind, choices: { ...USUAL_CHOICES, ...choices }, booking: null }) as const;

function levelsSet(botSeats: readonly Seat[], levels: BotLevels = {}): UntimedEvent[] {
  return SEATS.flatMap((seat) => {
    const level = levels[seat];
    if (level && !botSeats.includes(seat)) throw noBotAt(seat);
    return level ? [{ type: 'level-set', seat, level }] : [];
  });
}

/** The first entry of a new room. One that expects nobody else starts at once. */
export function openRoom(opening: Opening, now: number): Entry {
  const { code, mode, settings, botLevels, isListed, hostName, person } = opening;
  const { start = USUAL_CHOICES.start, absence = USUAL_CHOICES.absence } = opening;
  const openedWithBots: readonly Seat[] = BOT_SEATS[mode];
  const seat = SEATS.find((candidate) => !openedWithBots.includes(candidate)) ?? null;
  const events: (Opened | UntimedEvent)[] = [
    { ...tableOf(seat ? 'private' : 'demo', { start, absence }), code, settings, openedWithBots },
    { type: 'joined', name: hostName, seat, person },
    ...botsAt(openedWithBots, [{ name: hostName }]),
    ...levelsSet(openedWithBots, botLevels),
    ...(isListed ? [{ type: 'listed', playerId: playerIdOf(code, 1), isListed } as const] : []),
  ];
  const room = replay([firstEntry(events, now)]);
  return firstEntry(emptySeats(room).length === 0 ? [...events, ...startMatch(room)] : events, now);
}

/** The first entry of a room in which one person takes up a given hand against the bots. */
export function openPractice(practice: Practice, now: number): Entry {
  const { code, settings, hostName, person, seat, hand, score, names } = practice;
  const openedWithBots = SEATS.filter((other) => other !== seat);
  const bots = names
    ? openedWithBots.map((other): UntimedEvent => ({ type: 'joined', name: names[other], seat: other, person: null }))
    : botsAt(openedWithBots);
  return firstEntry(
    [
      { ...tableOf('practice'), code, settings, openedWithBots },
      { type: 'joined', name: hostName, seat, person },
      ...bots,
      { type: 'started', shaker: hand.shaker, ...(score && { score }) },
      { type: 'dealt', hands: hand.deal.hands },
      ...hand.moves.map((move): UntimedEvent => ({ type: 'moved', move, byBot: true })),
    ],
    now,
  );
}

/** The first entry of a room that waits for given players. */
export function openReserved({ reserved, turnSeconds, holders, ...opened }: ReservedOpening, now: number): Entry {
  const openedWithBots = SEATS.filter((seat) => !holders.some((holder) => holder.seat === seat));
  const { startsShort, isPrivate, ...booking } = reserved;
  const table = tableOf(isPrivate ? 'duplicate' : booking.until === null ? 'league' : 'tournament', {
    turnSeconds,
    startsBy: startsShort ? booking.until : null,
  });
  return firstEntry(
    [
      { ...table, ...opened, booking, openedWithBots },
      ...holders.map((holder): UntimedEvent => ({ type: 'reserved', ...holder })),
      ...botsAt(openedWithBots, holders),
    ],
    now,
  );
}

/** The first entry of a table for whoever is looking. */
export function openPlayNow(code: string, now: number, difficulty?: Difficulty): Entry {
  const table = tableOf('play-now', { turnSeconds: PLAY_NOW_TURN_SECONDS, startsBy: now + PATIENCE.company });
  const settings = settingsFor({ preset: 'tournament' }, difficulty);
  return firstEntry([{ ...table, code, settings, openedWithBots: [] }], now);
}
