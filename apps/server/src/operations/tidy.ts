import { and, isNull, lt, sql } from 'drizzle-orm';
import { playedMatches } from '../progress/schema.ts';
import type { Services } from '../services.ts';

const DAY = 24 * 60 * 60 * 1000;

/** Idle days that a room is kept: if all were guests, and if somebody was signed in. Guests' history has the latter. */
const [GUEST_DAYS, ACCOUNT_DAYS] = [30, 365];

/** Statistics, coins and finished matches are in tables of their own, so an old room takes none of them with it. */
export async function tidy({ db, clock, sessions }: Pick<Services, 'db' | 'clock' | 'sessions'>): Promise<void> {
  const daysAgo = (days: number) => new Date(clock.now() - days * DAY);
  const [guestCutoff, accountCutoff] = [GUEST_DAYS, ACCOUNT_DAYS].map((days) => daysAgo(days).getTime());
  await db.execute(sql`
    delete from room_entries where room in (
      select opening.room from room_entries opening,
        lateral (select (events -> 0 ->> 'at')::bigint as at from room_entries where room = opening.room order by seq desc limit 1) latest
      where opening.seq = 1 and latest.at < ${guestCutoff} and (latest.at < ${accountCutoff} or not exists (
        select from room_entries where room = opening.room and events @? '$.**.account ? (@ != null)'
      ))
    )`);
  await db.delete(playedMatches).where(and(isNull(playedMatches.userId), lt(playedMatches.at, daysAgo(ACCOUNT_DAYS))));
  await sessions.dropExpired();
}
