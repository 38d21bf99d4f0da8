import type { Seat } from '@42/engine';
import { handKey, matchKey } from '@42/protocol';
import {
  bySeat,
  type Commit,
  isRated,
  lineupOf,
  playerById,
  type Room,
  whyNoLoss,
  whyNotCounted,
  wouldWalkOut,
} from '@42/room';
import { resultOf } from './result.ts';
import type { Result, ResultSeat } from './schema.ts';

function seatIn(room: Room, seat: Seat): ResultSeat {
  const [player, starter] = [lineupOf(room)[seat], room.starters?.[seat]];
  const { id: playerId, name, level, people } = player;
  const startedBy = starter && starter.id !== playerId ? starter.name : null;
  return { playerId, name, startedBy, level, people, whyNotCounted: level ? null : whyNotCounted(room, player) };
}

function resultIn(room: Room, facts: Pick<Result, 'id' | 'kind' | 'at' | 'seats'>): Result[] {
  if (!room.match) return [];
  const solo = Object.values(room.starters ?? {}).filter(({ level }) => !level).length === 1;
  return [
    resultOf(room.match, { ...facts, match: matchKey(room), solo, rated: isRated(room.settings), flaw: room.flaw }),
  ];
}

function walkOut(room: Room, playerId: string, at: Date): Result[] {
  const walker = playerById(room, playerId);
  if (!walker || !wouldWalkOut(room, walker)) return [];
  const seats = bySeat((seat) => ({
    ...seatIn(room, seat),
    ...(seat === walker.seat ? { whyNotCounted: whyNoLoss(room) } : { people: [] }),
  }));
  return resultIn(room, { id: `${matchKey(room)}.${playerId}`, kind: 'walk-out', at, seats });
}

function handEnd(room: Room, hands: number): Result[] {
  const facts = { at: new Date(room.movedAt), seats: bySeat((seat) => seatIn(room, seat)) };
  return [
    ...resultIn(room, { ...facts, id: handKey(room, hands), kind: 'hand' }),
    ...(room.publicView?.winner ? resultIn(room, { ...facts, id: matchKey(room), kind: 'match' }) : []),
  ];
}

/** What a commit leaves behind if it ends a hand or a match, or walks out of one. */
export function resultsOf({ entry, before, after }: Commit): Result[] {
  if (after.policy.openHands) return [];
  const hands = after.publicView?.results.length ?? 0;
  if (hands > (before.publicView?.results.length ?? 0)) return handEnd(after, hands);
  return entry.events.flatMap((event) =>
    event.type === 'left' ? walkOut(before, event.playerId, new Date(event.at)) : [],
  );
}
