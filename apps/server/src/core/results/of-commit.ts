import type { Seat } from '@42/engine';
import { handKey, matchKey } from '@42/protocol';
import {
  bySeat,
  type Commit,
  isDealt,
  isRatedMatch,
  losersByLeaving,
  playerById,
  playersBySeat,
  type Room,
  stakeAt,
  whyNoLoss,
  whyNotCounted,
  wouldWalkOut,
} from '@42/room';
import { resultOf } from './result.ts';
import type { Result, ResultSeat, SeatStake } from './schema.ts';

function seatIn(room: Room, seat: Seat): ResultSeat {
  const player = playersBySeat(room)[seat];
  const starter = room.starters?.[seat];
  const { id: playerId, name, level, people } = player;
  const startedBy = starter && starter.id !== playerId ? starter.name : null;
  return { playerId, name, startedBy, level, people, whyNotCounted: level ? null : whyNotCounted(room, player) };
}

/** A bot that has taken over a seat is rated as itself. */
function withStake(room: Room, seat: Seat, facts: ResultSeat, moves: SeatStake['moves']): ResultSeat {
  const stake = stakeAt(room, seat);
  return stake && !facts.level ? { ...facts, stake: { people: stake.people, moves } } : facts;
}

function resultIn(room: Room, facts: Pick<Result, 'id' | 'kind' | 'at' | 'seats'>): Result[] {
  if (!room.match) return [];
  const solo = Object.values(room.starters ?? {}).filter(({ level }) => !level).length === 1;
  const rated = isDealt(room) && isRatedMatch(room);
  return [resultOf(room.match, { ...facts, match: matchKey(room), solo, rated, flaw: room.flaw })];
}

function walkOut(room: Room, playerId: string, at: Date): Result[] {
  const walker = playerById(room, playerId);
  if (!walker || !wouldWalkOut(room, walker)) return [];
  const losers = losersByLeaving(room, walker);
  const seats = bySeat((seat) => {
    const own = seat === walker.seat ? { whyNotCounted: whyNoLoss(room, walker) } : { people: [] };
    return withStake(room, seat, { ...seatIn(room, seat), ...own }, losers.includes(seat) ? 'either-way' : 'not');
  });
  return resultIn(room, { id: `${matchKey(room)}.${playerId}`, kind: 'walk-out', at, seats });
}

function matchEnd(room: Room, at: Date): Result[] {
  const seats = bySeat((seat) => {
    const status = stakeAt(room, seat)?.status;
    const moves = status === 'open' ? 'either-way' : status === 'gain-only' ? 'up' : 'not';
    return withStake(room, seat, seatIn(room, seat), moves);
  });
  return resultIn(room, { id: matchKey(room), kind: 'match', at, seats });
}

function handEnd(room: Room, hands: number): Result[] {
  const at = new Date(room.movedAt);
  const seats = bySeat((seat) => seatIn(room, seat));
  return [
    ...resultIn(room, { id: handKey(room, hands), kind: 'hand', at, seats }),
    ...(room.publicView?.winner ? matchEnd(room, at) : []),
  ];
}

/** The results that a commit produces, if it ends a hand or a match or is a walk-out. */
export function resultsOf({ entry, before, after }: Commit): Result[] {
  if (after.terms.rating === 'no-result') return [];
  const hands = after.publicView?.results.length ?? 0;
  if (hands > (before.publicView?.results.length ?? 0)) return handEnd(after, hands);
  return entry.events.flatMap((event) =>
    event.type === 'left' ? walkOut(before, event.playerId, new Date(event.at)) : [],
  );
}
