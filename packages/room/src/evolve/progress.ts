import { apply, createMatch, type Match, viewFor } from '@42/engine';
import type { EventOf } from '../events.ts';
import { humans, playerById } from '../players.ts';
import type { Pause, Room } from '../room.ts';
import { changed, changePlayers } from './changed.ts';

const pauseFor = (kind: Pause['kind']): Pause => ({ kind, ready: [], firstReadyAt: null });

function matchOf(room: Room): Match {
  if (!room.match) throw new Error(`Room ${room.code} has an event of play before its match starts`);
  return room.match;
}

function advance(room: Room, match: Match, at: number): Room {
  const table = viewFor(match, 'public');
  const tally = table.winner ? { ...room.tally, [table.winner]: room.tally[table.winner] + 1 } : room.tally;
  return changed(room, { match, table, tally, movedAt: at, pause: null, takeBack: null });
}

export function started(room: Room, { shaker, at }: EventOf<'started'>): Room {
  const next = advance(room, createMatch(room.settings.rules, shaker), at);
  const humansAtStart = humans(room).filter(({ seat }) => seat).length;
  return changePlayers(
    changed(next, { matchNumber: room.matchNumber + 1, humansAtStart, isRated: true, bidTimes: [], laidDown: null }),
    () => ({ hasPlayed: false, undo: null }),
  );
}

export function dealt(room: Room, { hands, at }: EventOf<'dealt'>): Room {
  const next = advance(room, apply(matchOf(room), { type: 'deal', hands }), at);
  return changePlayers(changed(next, { bidTimes: [], laidDown: null }), () => ({ undo: null }));
}

export function moved(room: Room, { move, byBot, at }: EventOf<'moved'>): Room {
  const next = advance(room, apply(matchOf(room), move), at);
  const endedTrick = move.type === 'play' && next.table?.trick.length === 0;
  const bidTimes = move.type === 'bid' || move.type === 'pass' ? [...room.bidTimes, at] : room.bidTimes;
  return changePlayers(
    changed(next, { bidTimes, pause: endedTrick ? pauseFor('trick') : null }),
    ({ seat }) => !byBot && seat === move.seat && { hasPlayed: true, lastMove: move, undo: room.match },
  );
}

export function laidDown(room: Room, { seat, moves, at }: EventOf<'laid-down'>): Room {
  const dominoes = viewFor(matchOf(room), seat).hands[seat] ?? [];
  const next = advance(room, moves.reduce(apply, matchOf(room)), at);
  return changed(next, { laidDown: { seat, dominoes }, pause: pauseFor('result') });
}

export function readied(room: Room, { playerId, at }: EventOf<'readied'>): Room {
  const { pause } = room;
  return changed(room, {
    pause: pause && { kind: pause.kind, ready: [...pause.ready, playerId], firstReadyAt: pause.firstReadyAt ?? at },
  });
}

export function resumed(room: Room, { at }: EventOf<'resumed'>): Room {
  const endedHand = room.pause?.kind === 'trick' && room.table?.turn === null;
  return changed(room, { pause: endedHand ? pauseFor('result') : null, movedAt: at });
}

export function tookBack(room: Room, { playerId, at }: EventOf<'took-back'>): Room {
  const next = advance(room, playerById(room, playerId)?.undo ?? matchOf(room), at);
  const bidTimes = room.bidTimes.slice(0, next.table?.bids.length);
  const isRated = room.isRated && humans(room).length > 1;
  return changePlayers(changed(next, { bidTimes, isRated }), () => ({ undo: null, lastMove: null }));
}
