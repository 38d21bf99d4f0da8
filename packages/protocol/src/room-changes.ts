import { ownView, type Room, sharedView } from '@42/room';
import { type Changes, changesBetween } from './changes.ts';

type Fields = { [field: string]: Changes };

/**
 * What changes in each viewer's `roomView` from one room to the next. What is alike for all is worked out once.
 * The earlier views are made again: kept ones would outlive the quick garbage collections, and bring on slow ones.
 */
export function roomChanges(before: Room, after: Room): (playerId: string | null) => Changes | undefined {
  const shared = changesBetween(sharedView(before), sharedView(after)) as Fields | undefined;
  return (playerId) => {
    const own = changesBetween(ownView(before, playerId), ownView(after, playerId)) as Fields | undefined;
    if (!shared || !own) return shared ?? own;
    const game = own.game && Object.assign(own.game, shared.game);
    return Object.assign(own, shared, game && { game });
  };
}
