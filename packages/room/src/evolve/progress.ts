import { apply, createMatch, type Match, viewFor } from '@42/engine';
import type { EventOf } from '../events.ts';
import { isPresent, playerAt, playersBySeat, playersOf, seatedHumans } from '../players.ts';
import { type Flaw, isInPlay, type MatchState, type Pause, type Room } from '../room.ts';
import { changePlayer, changePlayers } from './change-players.ts';
import { missedOnGoing } from './missed.ts';
import { tallied } from './tally.ts';

/** This is two hands' worth of moves. A repeat of an older move is refused as stale, which is also harmless. */
const MOVES_REMEMBERED = 66;

export const noMatch = (at: number): MatchState => ({
  match: null,
  publicView: null,
  starters: null,
  finishers: null,
  departures: [],
  leavers: [],
  putOut: [],
  hostRequest: null,
  nextRoom: null,
  seenBy: [],
  playedBy: [],
  flaw: null,
  stakes: null,
  playedAt: at,
  movedAt: at,
  isOverdue: false,
  isOutOfTime: false,
  recentMoves: [],
  undo: {},
  bidTimes: [],
  pause: null,
  takeBack: null,
  takenBack: null,
  laidDown: null,
});

const pauseFor = (kind: Pause['kind']): Pause => ({ kind, ready: [], firstReadyAt: null });

function matchOf(room: Room): Match {
  if (!room.match) throw new Error(`Room ${room.code} has an event of play before its match starts`);
  return room.match;
}

export const waitingAgain = (room: Room, at: number): Room => ({ ...room, movedAt: at, isOverdue: false });

function advance(room: Room, match: Match, at: number): Room {
  const publicView = viewFor(match, 'public');
  const wait = { playedAt: at, movedAt: at, isOverdue: false, isOutOfTime: false, pause: null, takeBack: null };
  const next = { ...room, ...wait, match, publicView, position: room.position + 1 };
  if (!publicView.winner) return next;
  const people = seatedHumans(room).filter(({ id }) => room.seenBy.includes(id));
  const ended = { ...next, finishers: playersBySeat(room), tally: tallied(room, people, publicView.winner) };
  return changePlayers(ended, () => ({ isIdle: false, missedTurns: 0 }));
}

/**
 * Why a match counts for nobody from its start. A deal of duplicate never counts, because ratings, statistics and a
 * player's page would reveal its outcome to those who have yet to play it.
 */
function flawAtStart(room: Room): Flaw | null {
  if (room.terms.rating === 'shared-deal') return 'shared-deal';
  const hasTwoSeats = (person: string) => playersOf(room, person).filter(({ seat }) => seat).length > 1;
  return seatedHumans(room).some(({ people }) => people.some(hasTwoSeats)) ? 'two-seats' : null;
}

export function started(room: Room, { shaker, score, at }: EventOf<'started'>): Room {
  const fresh: Room = {
    ...room,
    ...noMatch(at),
    matchNumber: room.matchNumber + 1,
    starters: playersBySeat(room),
    seenBy: seatedHumans(room)
      .filter(isPresent)
      .map(({ id }) => id),
    flaw: flawAtStart(room),
  };
  const begun = advance(fresh, createMatch(room.settings.rules, shaker, score), at);
  return changePlayers(begun, (player) => ({
    isReady: false,
    missed: player.presence === 'present' ? undefined : missedOnGoing(begun, { ...player, missed: undefined }),
  }));
}

export const dealt = (room: Room, { hands, at }: EventOf<'dealt'>): Room => ({
  ...advance(room, apply(matchOf(room), { type: 'deal', hands }), at),
  bidTimes: [],
  undo: {},
  laidDown: null,
});

const including = (ids: readonly string[], id: string) => (ids.includes(id) ? ids : [...ids, id]);

export function moved(room: Room, { move, byBot, isForced, at }: EventOf<'moved'>): Room {
  const match = matchOf(room);
  const { position } = room;
  const mover = byBot ? undefined : playerAt(room, move.seat);
  const chooser = isForced ? undefined : mover;
  const attentive =
    chooser?.missedTurns || chooser?.missed
      ? changePlayer(room, chooser.id, { missedTurns: 0, missed: undefined })
      : room;
  const next = advance(attentive, apply(match, move), at);
  const thrownInPause = room.terms.length === 'one-hand' ? resultPause(next) : null;
  return {
    ...next,
    pause: move.type === 'play' && next.publicView?.trick.length === 0 ? pauseFor('trick') : thrownInPause,
    bidTimes: move.type === 'bid' || move.type === 'pass' ? [...room.bidTimes, at] : room.bidTimes,
    ...(mover && { recentMoves: [...room.recentMoves.slice(1 - MOVES_REMEMBERED), { position, move }] }),
    ...(chooser && {
      playedBy: including(room.playedBy, chooser.id),
      undo: { ...room.undo, [chooser.id]: { position, match } },
    }),
  };
}

const resultPause = (room: Room): Pause | null =>
  isInPlay(room) && !room.publicView?.turn ? pauseFor('result') : null;

export function laidDown(room: Room, { seat, moves, at }: EventOf<'laid-down'>): Room {
  const dominoes = viewFor(matchOf(room), seat).hands[seat] ?? [];
  const next = advance(room, moves.reduce(apply, matchOf(room)), at);
  return { ...next, laidDown: { seat, dominoes }, pause: resultPause(next) };
}

/** Marks the player as ready to end the current pause or, if there is no pause, to start the next match. */
export function readied(room: Room, { playerId, at }: EventOf<'readied'>): Room {
  const { pause } = room;
  if (pause) {
    return { ...room, pause: { ...pause, ready: [...pause.ready, playerId], firstReadyAt: pause.firstReadyAt ?? at } };
  }
  const isFirst = !seatedHumans(room).some(({ isReady }) => isReady);
  return changePlayer(isFirst ? waitingAgain(room, at) : room, playerId, { isReady: true, missed: undefined });
}

export const resumed = (room: Room, { at }: EventOf<'resumed'>): Room => ({
  ...room,
  movedAt: at,
  pause: room.pause?.kind === 'trick' ? resultPause(room) : null,
});

export function tookBack(room: Room, { playerId, at }: EventOf<'took-back'>): Room {
  const next = advance(room, room.undo[playerId]?.match ?? matchOf(room), at);
  const isWitnessed =
    !!room.takeBack?.agreed.length || seatedHumans(room).some((other) => other.id !== playerId && isPresent(other));
  return {
    ...next,
    bidTimes: room.bidTimes.slice(0, next.publicView?.bids.length),
    flaw: room.flaw ?? (isWitnessed ? null : 'take-back'),
    takenBack: { playerId, position: room.position },
    recentMoves: [],
    undo: {},
  };
}
