import { DAILY_SEAT, dayOf } from '@42/protocol';
import { type Room, replay } from '@42/room';
import { useEffect, useState } from 'react';
import { storedLog } from '../../play/local/local-journal.ts';
import { STORAGE } from '../../play/storage/keys.ts';
import { localDayAt } from './day.ts';

const LOOK_EVERY = 10_000;

/** Time after the last move in which the day does not change, to think over a first bid or to read a result. */
const GRACE = 10 * 60_000;

/** No journey turns a calendar back by more than this. */
const MOST_DAYS_AHEAD = 2;

/** Whether the player has made a call, and so has begun their try. */
export const isBegun = ({ publicView }: Room): boolean => !!publicView?.bids.some(({ seat }) => seat === DAILY_SEAT);

/**
 * A hand that is begun waits until it is finished, and counts for the day on which it was dealt. Travelling west does
 * not take it away.
 */
function dayToShow(): number {
  const now = Date.now();
  const log = storedLog(STORAGE.dailyDeal);
  if (!log) return localDayAt(now);
  const room = replay(log);
  if (dayOf(room.code) > localDayAt(now) + MOST_DAYS_AHEAD) {
    // It was dealt while the device's date was wrong, and would keep out every deal until that date came.
    STORAGE.dailyDeal.remove();
    return localDayAt(now);
  }
  const isInHand = (isBegun(room) && !room.publicView?.winner) || now - room.movedAt < GRACE;
  return isInHand ? dayOf(room.code) : Math.max(dayOf(room.code), localDayAt(now));
}

/**
 * The day whose deal is on the table. It stays up to date in a page that is left open, even if the phone has slept.
 * If that day is past, `moveOn` puts its hand away for today's.
 */
export function useDailyDay(): { day: number; moveOn: (() => void) | undefined } {
  const [day, setDay] = useState(dayToShow);
  const [today, setToday] = useState(() => localDayAt(Date.now()));
  useEffect(() => {
    function look() {
      // The old hand is still the stored one while a new day's deal is being shaken.
      setDay((shown) => Math.max(shown, dayToShow()));
      setToday(localDayAt(Date.now()));
    }
    const timer = setInterval(look, LOOK_EVERY);
    document.addEventListener('visibilitychange', look);
    return () => {
      clearInterval(timer);
      document.removeEventListener('visibilitychange', look);
    };
  }, []);
  return { day, moveOn: day < today ? () => setDay(today) : undefined };
}
