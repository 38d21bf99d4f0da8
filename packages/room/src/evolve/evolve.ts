import { ENTRY_VERSION, type Entry, type EventOf, type RoomEvent } from '../events.ts';
import type { Room } from '../room.ts';
import { changed, changePlayer } from './changed.ts';
import { said } from './chat.ts';
import { dealt, laidDown, moved, readied, resumed, started, tookBack } from './progress.ts';
import { arrived, covered, joined, left, rollCalled, seated, signedIn } from './roster.ts';

const opened = ({ code, mode, settings, startsWhenFull, at }: EventOf<'opened'>): Room => ({
  code,
  mode,
  createdAt: at,
  settings,
  startsWhenFull,
  players: [],
  joins: 0,
  hostId: null,
  match: null,
  table: null,
  matchNumber: 0,
  humansAtStart: 0,
  isRated: true,
  movedAt: at,
  bidTimes: [],
  pause: null,
  takeBack: null,
  laidDown: null,
  tally: { 'north-south': 0, 'east-west': 0 },
  chat: [],
});

/** A room is the fold of its events. Deals and bots' moves are among them, so this needs no chance and no clock. */
export function evolve(room: Room | undefined, event: RoomEvent): Room {
  if (event.type === 'opened') return opened(event);
  if (!room) throw new Error(`A room's events begin with "opened", not "${event.type}"`);
  switch (event.type) {
    case 'joined':
      return joined(room, event);
    case 'seated':
      return seated(room, event);
    case 'left':
      return left(room, event);
    case 'signed-in':
      return signedIn(room, event);
    case 'arrived':
      return arrived(room, event);
    case 'went-away':
      return changePlayer(room, event.playerId, { presence: 'away', awaySince: event.since });
    case 'covered':
      return covered(room, event);
    case 'roll-called':
      return rollCalled(room, event);
    case 'started':
      return started(room, event);
    case 'dealt':
      return dealt(room, event);
    case 'moved':
      return moved(room, event);
    case 'laid-down':
      return laidDown(room, event);
    case 'readied':
      return readied(room, event);
    case 'resumed':
      return resumed(room, event);
    case 'take-back-asked':
      return changed(room, { takeBack: { playerId: event.playerId, at: event.at, agreed: [] } });
    case 'take-back-agreed':
      return changed(room, {
        takeBack: room.takeBack && { ...room.takeBack, agreed: [...room.takeBack.agreed, event.playerId] },
      });
    case 'take-back-dropped':
      return changed(room, { takeBack: null });
    case 'took-back':
      return tookBack(room, event);
    case 'speed-set':
      return changed(room, { settings: { ...room.settings, speed: event.speed } });
    case 'said':
      return said(room, event);
  }
}

/** The room after stored entries, which follow on from `room` or begin with its opening. */
export function replay(entries: readonly Entry[], room?: Room): Room {
  let replayed = room;
  for (const { version, events } of entries) {
    if (version > ENTRY_VERSION) throw new Error(`This room was stored by a newer release, in format ${version}`);
    for (const event of events) replayed = evolve(replayed, event);
  }
  if (!replayed) throw new Error('A room has at least one event');
  return replayed;
}
