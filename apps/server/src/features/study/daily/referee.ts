// Replays each daily result against the day's deal and the bots. The moves go to the bots' threads one at a time, so
// a table's bot waits for at most one of them.
import {
  apply,
  createMatch,
  formatMatch,
  type HandHistory,
  historyOf,
  layDownOrder,
  type Match,
  type Move,
  parseMatch,
  viewFor,
} from '@42/engine';
import { DAILY_LEVEL, DAILY_RULES, DAILY_SEAT, dayOf, REVIEW_SEED } from '@42/protocol';
import { and, eq, lte, sql } from 'drizzle-orm';
import type { BotPool } from '../../../core/bots/pool.ts';
import { friendIdsOf } from '../../../core/people/friends.ts';
import { tell } from '../../../core/people/topic.ts';
import type { Services } from '../../../core/services.ts';
import { repeat } from '../../../platform/repeat.ts';
import { type DailyResultRow, type DailyVerdict, dailyResults } from '../schema.ts';

/** The topic of the bus on which the arrival of a result is announced. */
export const RESULT_WAITING = 'daily result waiting';

const LOOK_EVERY = 30_000;

/** If a node or its thread fails during a replay, the result is taken again after this long. */
const LEASE = 60_000;

/** The hand's deal under the daily rules, after these moves. */
export const dealtAs = ({ shaker, deal }: HandHistory, moves: readonly Move[] = []): Match =>
  [deal, ...moves].reduce(apply, createMatch(DAILY_RULES, shaker));

const areSame = (one: Match, other: Match) => formatMatch(one) === formatMatch(other);

async function verdictOn(bots: BotPool, { date, record }: DailyResultRow, signal: AbortSignal): Promise<DailyVerdict> {
  const hand = historyOf(parseMatch(record))[0] as HandHistory;
  let match = dealtAs(await bots.dealOfDay(dayOf(date)));
  if (!areSame(match, dealtAs(hand))) return 'other-deal';
  for (const move of hand.moves) {
    if (signal.aborted) return 'waiting';
    const view = viewFor(match, move.seat);
    const next = apply(match, move);
    if (move.seat === DAILY_SEAT) {
      // After a lay-down the table plays the bots' dominoes for them. Every trick left is the player's for the taking.
      if (layDownOrder(view)) break;
    } else if (view.legal.length > 1) {
      const botsMove = await bots.replay({ view, level: DAILY_LEVEL, seed: REVIEW_SEED });
      if (!areSame(next, apply(match, botsMove))) return 'other-bots';
    }
    match = next;
  }
  return 'listed';
}

async function takeNext({ db, clock }: Services): Promise<DailyResultRow | undefined> {
  const now = clock.now();
  const { date, person, dueAt, verdict } = dailyResults;
  const isDue = and(eq(verdict, 'waiting'), lte(dueAt, new Date(now)));
  const next = db
    .select({ date, person })
    .from(dailyResults)
    .where(isDue)
    .orderBy(dueAt)
    .limit(1)
    .for('update', { skipLocked: true });
  const [taken] = await db
    .update(dailyResults)
    .set({ dueAt: new Date(now + LEASE) })
    .where(sql`(${date}, ${person}) = ${next}`)
    .returning();
  return taken;
}

const hasRecordOf = ({ date, record }: DailyResultRow, verdict: DailyVerdict) =>
  and(eq(dailyResults.date, date), eq(dailyResults.record, record), eq(dailyResults.verdict, verdict));

async function judgeAll(services: Services, signal: AbortSignal): Promise<void> {
  const { db, bus, bots } = services;
  while (!signal.aborted) {
    const result = await takeNext(services);
    if (!result) return;
    // People who make the same moves have the same record, which need be replayed only once.
    const isKnown = (await db.$count(dailyResults, hasRecordOf(result, 'listed'))) > 0;
    const verdict = isKnown ? 'listed' : await verdictOn(bots, result, signal);
    // The verdict is the record's, whoever has it now: a guest may have signed in meanwhile.
    const judged = await db
      .update(dailyResults)
      .set({ verdict })
      .where(hasRecordOf(result, 'waiting'))
      .returning({ person: dailyResults.person });
    for (const { person } of judged) tell(bus, [person, ...(await friendIdsOf(db, person))], 'daily');
  }
}

/** Returns a function that stops it. */
export function startReferee(services: Services): () => Promise<void> {
  const stopping = new AbortController();
  const onError = services.errorLogger('A daily result could not be replayed');
  const chore = repeat(services.clock, LOOK_EVERY, onError, () => judgeAll(services, stopping.signal));
  const unsubscribe = services.bus.subscribe(RESULT_WAITING, chore.flush);
  return () => {
    unsubscribe();
    stopping.abort();
    return chore.stop();
  };
}
