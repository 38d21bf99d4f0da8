import { DAILY_CAP, REWARDS, type Reward } from '@42/protocol';
import { and, eq, gte, inArray, lt, sql, sum } from 'drizzle-orm';
import { users } from '../../core/people/accounts-schema.ts';
import type { Db } from '../../platform/db/database.ts';
import { DAY } from '../../platform/durations.ts';
import { coinLedger } from './schema.ts';

type Entry = typeof coinLedger.$inferInsert;

const CAPPED: Reward[] = ['win', 'bid'];

export const utcDayOf = (at: Date): string => at.toISOString().slice(0, 10);

/** Moves coins, unless they have already moved for this occasion. The caller holds the account's lock. */
export async function addLedgerEntry(transaction: Db, entry: Entry): Promise<void> {
  const entered = await transaction.insert(coinLedger).values(entry).onConflictDoNothing().returning();
  if (entered.length === 0) return;
  const dominoCoins = sql`${users.dominoCoins} + ${entry.amount}`;
  await transaction.update(users).set({ dominoCoins }).where(eq(users.id, entry.userId));
}

async function leftUnderCap(transaction: Db, userId: string, at: Date): Promise<number> {
  const morning = new Date(utcDayOf(at));
  const isThatDay = and(gte(coinLedger.at, morning), lt(coinLedger.at, new Date(morning.getTime() + DAY)));
  const [paid] = await transaction
    .select({ today: sum(coinLedger.amount) })
    .from(coinLedger)
    .where(and(eq(coinLedger.userId, userId), isThatDay, inArray(coinLedger.reason, CAPPED)));
  return DAILY_CAP - Number(paid?.today ?? 0);
}

export async function pay(transaction: Db, award: Omit<Entry, 'amount'> & { reason: Reward }): Promise<void> {
  const limit = CAPPED.includes(award.reason) ? await leftUnderCap(transaction, award.userId, award.at) : Infinity;
  if (limit > 0) await addLedgerEntry(transaction, { ...award, amount: Math.min(limit, REWARDS[award.reason]) });
}
