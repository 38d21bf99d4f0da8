import { type HandHistory, SEATS, type Seat } from '@42/engine';
import { ENTRY_VERSION, type Entry, type Happening, type Opened } from '../events.ts';
import { botsAt, type Opening } from './seating.ts';

export interface Practice extends Pick<Opening, 'code' | 'settings' | 'hostName' | 'visitor'> {
  readonly seat: Seat;
  /** The deal, and the moves that have been made in it already. */
  readonly hand: HandHistory;
}

/** The first entry of a room in which one person takes up a given hand against the bots. */
export function openPractice({ code, settings, hostName, visitor, seat, hand }: Practice, now: number): Entry {
  const events: (Opened | Happening)[] = [
    { type: 'opened', code, mode: 'single_player', settings, startsWhenFull: true },
    { type: 'joined', name: hostName, seat, owner: visitor },
    ...botsAt(SEATS.filter((other) => other !== seat)),
    { type: 'started', shaker: hand.shaker },
    { type: 'dealt', hands: hand.deal.hands },
    ...hand.moves.map((move): Happening => ({ type: 'moved', move, byBot: true })),
  ];
  return { version: ENTRY_VERSION, seq: 1, events: events.map((event) => ({ ...event, at: now })) };
}
