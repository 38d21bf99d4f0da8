import { matchKey } from '@42/protocol';
import { isRated, type RoomView } from '@42/room';
import { useMe } from '../../play/account/use-me.ts';
import { ratingInWords } from '../../play/ratings/rating-words.ts';
import { trpc } from '../../play/server/trpc.ts';
import { ownSeat } from '../../table/sitters.ts';

/** A result that could not be read at once is caught up with within 10 s. */
const [LOOK_EVERY, MOST_LOOKS] = [3000, 5];

export function RatingChange({ room }: { room: RoomView }) {
  const enabled =
    !!useMe().data?.user && isRated(room.settings) && !room.whyNotCounted && !!room.game && !!ownSeat(room.game);
  const { data } = trpc.rating.change.useQuery(
    { match: matchKey(room) },
    { enabled, refetchInterval: ({ state }) => !state.data && state.dataUpdateCount < MOST_LOOKS && LOOK_EVERY },
  );
  if (!data) return null;
  const gain = data.after - data.before;
  return (
    <p role="status" className="text-center text-lg">
      Your rating: <b>{ratingInWords({ rating: data.after, provisional: data.provisional })}</b>{' '}
      {gain === 0 ? (
        '(no change)'
      ) : (
        <b className={gain > 0 ? 'text-good' : 'text-danger'}>{gain > 0 ? `+${gain}` : `−${-gain}`}</b>
      )}
    </p>
  );
}
