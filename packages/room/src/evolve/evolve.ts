import type { Entry, EventOf, RoomEvent, UntimedEvent } from '../events.ts';
import type { Room } from '../room.ts';
import { stakesHandedOver } from '../stakes.ts';
import { changePlayer, changePlayers } from './change-players.ts';
import { said } from './chat.ts';
import { keyCut, knocked, knockRefused, letIn, putOut } from './door.ts';
import { chose, clockSet, hostAsked, hostPassed, listingChanged, rulesSet, withTermsAndHost } from './hosting.ts';
import { arrived, idled, rollCalled, timeCalled, wentAway, withFreshWaits } from './presence.ts';
import { dealt, laidDown, moved, noMatch, readied, resumed, started, tookBack, waitingAgain } from './progress.ts';
import { joined, left, renamed, reserved, seatAnswered, seated } from './roster.ts';
import { upgrade } from './upgrade.ts';

const opened = ({ code, openedWithBots, settings, kind, choices, booking, firstDeal, at }: EventOf<'opened'>) => ({
  code,
  createdAt: at,
  openedWithBots,
  settings,
  kind,
  choices,
  booking,
  hostId: null,
  ...(firstDeal && { firstDeal }),
  players: [],
  joins: 0,
  knockCount: 0,
  matchNumber: 0,
  position: 0,
  tally: [],
  chat: [],
  keys: [],
  knocks: [],
  ...noMatch(at),
});

function applyEvent(room: Room, event: EventOf<Exclude<UntimedEvent['type'], 'recapped'>>): Room {
  switch (event.type) {
    case 'joined':
      return joined(room, event);
    case 'reserved':
      return reserved(room, event);
    case 'renamed':
      return renamed(room, event);
    case 'seated':
      return seated(room, event);
    case 'seat-asked':
      return changePlayer(room, event.playerId, { nextSeat: event.seat, welcomedBy: [], wasRefusedSeat: false });
    case 'seat-answered':
      return seatAnswered(room, event);
    case 'host-asked':
      return hostAsked(room, event);
    case 'host-passed':
      return hostPassed(room, event);
    case 'left':
      return left(room, event);
    case 'handed-over':
      return changePlayer(room, event.playerId, { people: event.people });
    case 'key-cut':
      return keyCut(room, event);
    case 'knocked':
      return knocked(room, event);
    case 'knock-refused':
      return knockRefused(room, event);
    case 'knock-dropped':
      return { ...room, knocks: room.knocks.filter(({ number }) => number !== event.number) };
    case 'let-in':
      return letIn(room, event);
    case 'put-out':
      return putOut(room, event);
    case 'arrived':
      return arrived(room, event);
    case 'went-away':
      return wentAway(room, event);
    case 'marked-gone':
      return changePlayer(room, event.playerId, { presence: 'gone' });
    case 'idled':
      return idled(room, event);
    case 'roll-called':
      return rollCalled(room, event);
    case 'started':
      return started(room, event);
    case 'match-dropped':
      return { ...room, ...noMatch(event.at), position: room.position + 1 };
    case 'flawed':
      return { ...room, flaw: event.flaw };
    case 'dealt':
      return dealt(room, event);
    case 'stakes-settled':
      return { ...room, stakes: event.stakes };
    case 'stake-handed-over':
      return { ...room, stakes: stakesHandedOver(room, event.guest, event.heir) };
    case 'moved':
      return moved(room, event);
    case 'laid-down':
      return laidDown(room, event);
    case 'readied':
      return readied(room, event);
    case 'resumed':
      return resumed(room, event);
    case 'patience-lost':
      return { ...room, isOverdue: true };
    case 'time-called':
      return timeCalled(room);
    case 'take-back-asked':
      return { ...room, takeBack: { playerId: event.playerId, at: event.at, agreed: [] } };
    case 'take-back-agreed':
      return {
        ...room,
        takeBack: room.takeBack && { ...room.takeBack, agreed: [...room.takeBack.agreed, event.playerId] },
      };
    case 'take-back-dropped':
      return waitingAgain({ ...room, takeBack: null }, event.at);
    case 'took-back':
      return tookBack(room, event);
    case 'rules-set':
      return rulesSet(room, event);
    case 'level-set':
      return changePlayers(room, ({ seat }) => seat === event.seat && { level: event.level });
    case 'speed-set':
      return { ...room, settings: { ...room.settings, speed: event.speed } };
    case 'clock-set':
      return clockSet(room, event);
    case 'listed':
      return listingChanged(room, event);
    case 'chose':
      return chose(room, event);
    case 'moved-on':
      return { ...room, nextRoom: event.code };
    case 'said':
      return said(room, event);
  }
}

/**
 * Applies one event to a room, as in event sourcing. Deals and bots' moves are events too, so replaying needs no
 * randomness and no clock.
 */
export function evolve(room: Room | undefined, event: RoomEvent): Room {
  if (event.type === 'opened') return withTermsAndHost(opened(event));
  if (event.type === 'recapped') return withTermsAndHost({ ...event.standing, ...noMatch(event.at) });
  if (!room) throw new Error(`A room's events begin with "opened" or "recapped", not "${event.type}"`);
  const next = applyEvent(room, event);
  const keepsTerms = next.players === room.players && next.choices === room.choices && next.kind === room.kind;
  return withFreshWaits(room, keepsTerms ? next : withTermsAndHost(next), event.at);
}

/** The room after stored entries, which follow on from `room` or begin with a fresh start. */
export function replay(entries: readonly Entry[], room?: Room): Room {
  const replayed = entries.flatMap(upgrade).reduce<Room | undefined>(evolve, room);
  if (!replayed) throw new Error('A room has at least one event');
  return replayed;
}
