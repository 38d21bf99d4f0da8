import { type Changed, matchKey } from '@42/protocol';
import type { RoomView } from '@42/room';

const withInput = (path: string, input: object) => `${path}?input=${encodeURIComponent(JSON.stringify(input))}`;

/** The queries that a signed-in page keeps while it shows a table, by the change that makes it fetch them again. */
export function queriesAfter(changed: Changed, room: RoomView): string[] {
  const met = withInput('stranger.met', { code: room.code });
  const earned = withInput('progress.earned', { match: matchKey(room) });
  const rating = room.isRated ? [withInput('rating.change', { match: matchKey(room) })] : [];
  const byChange = {
    account: ['account.me'],
    calls: ['person.latestCall'],
    clubs: [],
    coins: [earned],
    daily: [],
    friends: ['friend.news', met],
    notice: ['notice.current'],
    results: [met, earned, ...rating],
    tables: ['room.mine'],
    tournaments: ['tournament.mine'],
  };
  return changed === 'everything' ? [...new Set(Object.values(byChange).flat())] : byChange[changed];
}
