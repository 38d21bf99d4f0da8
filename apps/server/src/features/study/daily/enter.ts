// The quick checks of a daily result, which need no bot. One that passes them waits for `referee.ts`.

import { formatMatch, type HandHistory, historyOf, parseMatch, RuleError, teamOf, viewFor } from '@42/engine';
import { DAILY_SEAT, DAYS_TO_LIST, dayOf, fingerprintOf, type WhyUnlisted } from '@42/protocol';
import { and, eq } from 'drizzle-orm';
import type { Services } from '../../../core/services.ts';
import type { Db } from '../../../platform/db/database.ts';
import { DAY, HOUR } from '../../../platform/durations.ts';
import { type DailyResultRow, type DailyVerdict, dailyResults } from '../schema.ts';
import { dealtAs, RESULT_WAITING } from './referee.ts';

/** A date begins first at UTC+14 and ends last at UTC-12. One more hour allows for a device whose clock is fast. */
const EARLIEST_START = -15 * HOUR;
const LATEST_END = DAY + 12 * HOUR;

/** The server never asks where a player is, so a date is open for as long as it is open anywhere. */
export function whyClosed(date: string, now: number): 'too-early' | 'too-late' | null {
  const sinceMidnight = now - dayOf(date) * DAY;
  if (sinceMidnight < EARLIEST_START) return 'too-early';
  return sinceMidnight >= LATEST_END + DAYS_TO_LIST * DAY ? 'too-late' : null;
}

type Score = Pick<DailyResultRow, 'verdict' | 'deal' | 'won' | 'points'>;

const refused = (verdict: DailyVerdict): Score => ({ verdict, deal: '', won: false, points: 0 });

/** The score is taken from the replay. It must be one whole hand under the daily deal's rules, with every call known. */
function scoreIn(record: string): Score {
  try {
    const [hand]: (HandHistory | undefined)[] = historyOf(parseMatch(record));
    if (!hand || hand.moves.some((move) => 'assumed' in move)) return refused('unplayable');
    const match = dealtAs(hand, hand.moves);
    const { winner, points } = viewFor(match, 'public');
    if (!winner || formatMatch(match) !== record) return refused('unplayable');
    const team = teamOf(DAILY_SEAT);
    const deal = fingerprintOf(formatMatch(dealtAs(hand)));
    return { verdict: 'waiting', deal, won: winner === team, points: points[team] };
  } catch (error) {
    if (error instanceof RuleError) return refused('unplayable');
    throw error;
  }
}

export async function resultOn(db: Db, date: string, person: string): Promise<DailyResultRow | undefined> {
  const [own] = await db
    .select()
    .from(dailyResults)
    .where(and(eq(dailyResults.date, date), eq(dailyResults.person, person)));
  return own;
}

/**
 * Makes this record the person's try at that date, unless they have one. A record that is refused uses up the try too,
 * so nobody can find the deal or the bots' moves by guessing. Resolves with the reason if it is known not to be listed.
 */
export async function enterResult(
  { db, bus, clock }: Pick<Services, 'db' | 'bus' | 'clock'>,
  person: string,
  date: string,
  record: string,
): Promise<WhyUnlisted | null> {
  // PostgreSQL's text cannot hold this character, and no sound record has it.
  const stored = record.replaceAll('\0', '?');
  if (!(await resultOn(db, date, person))) {
    const closed = whyClosed(date, clock.now());
    if (closed === 'too-late') return closed;
    const score = closed ? refused(closed) : scoreIn(stored);
    const now = new Date(clock.now());
    await db
      .insert(dailyResults)
      .values({ date, person, record: stored, arrivedAt: now, dueAt: now, ...score })
      .onConflictDoNothing();
    if (score.verdict === 'waiting') bus.publish(RESULT_WAITING);
  }
  const own = await resultOn(db, date, person);
  if (own?.record !== stored) return 'second-try';
  return own.verdict === 'waiting' || own.verdict === 'listed' ? null : own.verdict;
}
