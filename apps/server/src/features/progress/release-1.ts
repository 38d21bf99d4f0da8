import { apply, createMatch, historyOf, parseMatch, viewFor } from '@42/engine';
import { bySeat } from '@42/room';
import { eq } from 'drizzle-orm';
import { resultOf } from '../../core/results/result.ts';
import { type Result, results } from '../../core/results/schema.ts';
import type { Db } from '../../platform/db/database.ts';
import { countedMatches, credits, playedMatches } from './schema.ts';

type Row = typeof playedMatches.$inferSelect;

/**
 * Results for single hands are made only for guests, who may yet make an account and be credited with them. An
 * account's coins and statistics already include its hands.
 */
function resultsIn({ match, at, names, record }: Row, rows: readonly Row[]): Result[] {
  const seatsFor = (personIn: (row: Row) => string | null) =>
    bySeat((seat) => {
      const people = rows.flatMap((row) => (row.seat === seat ? (personIn(row) ?? []) : []));
      return { playerId: seat, name: names[seat], startedBy: null, level: null, people, whyNotCounted: null };
    });
  const whole = parseMatch(record);
  const facts = { match, at, solo: rows.length === 1, rated: false, flaw: null };
  const history = rows.some(({ guest }) => guest) ? historyOf(whole) : [];
  let played = createMatch(viewFor(whole, 'public').rules, history[0]?.shaker);
  const hands = history.map(({ deal, moves }, index) => {
    played = [deal, ...moves].reduce(apply, played);
    return resultOf(played, {
      ...facts,
      id: `${match}.${index + 1}`,
      kind: 'hand',
      seats: seatsFor((row) => row.guest),
    });
  });
  const seats = seatsFor((row) => row.userId ?? row.guest);
  return [...hands, resultOf(whole, { ...facts, id: match, kind: 'match', seats })];
}

/** Turns release 1's history into results, which accounts have been credited with already. */
export async function adoptPlayedMatches(db: Db): Promise<void> {
  for (const { match } of await db.selectDistinct({ match: playedMatches.match }).from(playedMatches)) {
    await db.transaction(async (transaction) => {
      const rows = await transaction.delete(playedMatches).where(eq(playedMatches.match, match)).returning();
      if (!rows[0]) return;
      await transaction.insert(results).values(resultsIn(rows[0], rows));
      const credited = rows.filter(({ userId }) => userId).map(({ seat }) => ({ result: match, seat }));
      if (credited.length === 0) return;
      await transaction.insert(credits).values(credited);
      await transaction.insert(countedMatches).values({ match });
    });
  }
}
