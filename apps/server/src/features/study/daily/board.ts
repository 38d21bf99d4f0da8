import { and, count, desc, eq, inArray, notInArray, type SQL, sql } from 'drizzle-orm';
import { users } from '../../../core/people/accounts-schema.ts';
import { blockedEitherWay } from '../../../core/people/blocks.ts';
import { friendIdsOf } from '../../../core/people/friends.ts';
import { publicName } from '../../../core/people/public.ts';
import type { Db } from '../../../platform/db/database.ts';
import { type DailyResultRow, dailyResults } from '../schema.ts';
import { resultOn, whyClosed } from './enter.ts';

const LEADERS_SHOWN = 10;

type Score = Pick<DailyResultRow, 'won' | 'points'>;

const isBetter = (one: Score, other: Score) => (one.won === other.won ? one.points > other.points : one.won);

const { person, won, points, record, arrivedAt } = dailyResults;

/** The results that this one is compared with: the same deal's, without those of banned accounts. */
const isListedWith = ({ date, deal }: DailyResultRow) =>
  and(
    eq(dailyResults.date, date),
    eq(dailyResults.deal, deal),
    eq(dailyResults.verdict, 'listed'),
    sql`${users.isActive} is not false`,
  );

const scoresBeside = (db: Db, own: DailyResultRow) =>
  db
    .select({ won, points, players: count() })
    .from(dailyResults)
    .leftJoin(users, eq(users.id, person))
    .where(isListedWith(own))
    .groupBy(won, points);

function bestFirst(db: Db, own: DailyResultRow, who: SQL) {
  const { id, username, name, isPrivate } = users;
  return db
    .select({ person, won, points, record, user: { id, username, name, isPrivate } })
    .from(dailyResults)
    .leftJoin(users, eq(id, person))
    .where(and(isListedWith(own), who))
    .orderBy(desc(won), desc(points), arrivedAt, person);
}

type Row = Awaited<ReturnType<typeof bestFirst>>[number];

async function othersBeside(db: Db, own: DailyResultRow) {
  const circle = [own.person, ...(await friendIdsOf(db, own.person))];
  const blocked = [...(await blockedEitherWay(db, [own.person]))];
  const scores = await scoresBeside(db, own);
  const playersWho = (counts: (score: Score) => boolean) =>
    scores.filter(counts).reduce((sum, { players }) => sum + players, 0);

  /** A guest is never named, nor to strangers is an account whose page is private. Only a friend's hand can be opened. */
  function lineOf(row: Row) {
    const { user } = row;
    const isInCircle = circle.includes(row.person);
    return {
      place: 1 + playersWho((score) => isBetter(score, row)),
      name: user && (isInCircle || !user.isPrivate) ? publicName(user) : null,
      isOwn: row.person === own.person,
      won: row.won,
      points: row.points,
      record: isInCircle ? row.record : null,
    };
  }

  return {
    players: playersWho(() => true),
    winners: playersWho((score) => score.won),
    /** With the caller among them. */
    friends: (await bestFirst(db, own, inArray(person, circle))).map(lineOf),
    leaders: (await bestFirst(db, own, notInArray(person, blocked)).limit(LEADERS_SHOWN)).map(lineOf),
  };
}

/** Even the others' scores would tell something of the deal, so they are shown only once the caller's own is listed. */
export async function boardFor(db: Db, caller: string, date: string, now: number) {
  const own = await resultOn(db, date, caller);
  return {
    verdict: own?.verdict ?? whyClosed(date, now),
    /** The record that the verdict is on. */
    record: own?.record ?? null,
    others: own?.verdict === 'listed' ? await othersBeside(db, own) : null,
  };
}
