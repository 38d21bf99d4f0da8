// Statistics, coins and the week's challenge, as results earn them.
import { teamOf } from '@42/engine';
import { and, eq, sql } from 'drizzle-orm';
import { type Accounts, type Payee, payeesOf } from '../../core/results/accounts.ts';
import { type Result, results } from '../../core/results/schema.ts';
import type { Db } from '../../platform/db/database.ts';
import { challengeOf, weekOf } from './challenges.ts';
import { factsFor, type HandFacts } from './hand-facts.ts';
import { pay, utcDayOf } from './ledger.ts';
import { challengeProgress, countedMatches, credits } from './schema.ts';
import { addStatistics, combined, type Statistics } from './statistics.ts';

type Credit = typeof credits.$inferSelect;

/** Notes that these seats of these results are credited, and resolves with those that are new. */
async function claim(transaction: Db, offered: Credit[]): Promise<Credit[]> {
  return offered.length > 0 ? transaction.insert(credits).values(offered).onConflictDoNothing().returning() : [];
}

async function advanceChallenge(transaction: Db, userId: string, week: number, hand: HandFacts): Promise<boolean> {
  const { step, goal } = challengeOf(week);
  const progress = Number(step(hand));
  if (progress === 0) return false;
  const [row] = await transaction
    .insert(challengeProgress)
    .values({ userId, week, progress })
    .onConflictDoUpdate({
      target: [challengeProgress.userId, challengeProgress.week],
      set: { progress: sql`${challengeProgress.progress} + ${progress}` },
    })
    .returning();
  return !!row && row.progress >= goal;
}

/** Resolves with whether the hand has earned anything. */
async function payForHand(transaction: Db, hand: Result, { userId, seat }: Payee): Promise<boolean> {
  const facts = factsFor(seat, hand);
  if (!facts) return false;
  const award = { userId, at: hand.at, hand: hand.id };
  const week = weekOf(hand.at.getTime());
  const hasMadeBid = facts.isBidder && facts.wonHand;
  if (hasMadeBid) await pay(transaction, { ...award, reason: 'bid', occasion: hand.id });
  const hasMetChallenge = await advanceChallenge(transaction, userId, week, facts);
  if (hasMetChallenge) {
    await pay(transaction, { ...award, reason: 'challenge', occasion: String(week) });
  }
  return hasMadeBid || hasMetChallenge;
}

async function creditHands(transaction: Db, hands: readonly Result[], payee: Payee): Promise<void> {
  const claimed = await claim(
    transaction,
    hands.map(({ id }) => ({ result: id, seat: payee.seat })),
  );
  for (const hand of hands.filter(({ id }) => claimed.some(({ result }) => result === id))) {
    await payForHand(transaction, hand, payee);
  }
}

const statisticsIn = ({ isBidder, wonHand, contract, points, marks }: HandFacts): Partial<Statistics> => ({
  totalPoints: points,
  highestBid: isBidder ? contract.amount : 0,
  totalBids: Number(isBidder),
  successfulBids: Number(isBidder && wonHand),
  gamesSet: Number(isBidder && !wonHand),
  marksWon: marks,
});

/** The results of the match's hands. A hand that release 1 counted has no result, so it is not counted again. */
async function handsOf(transaction: Db, { match, flaw }: Result): Promise<Result[]> {
  if (flaw) return [];
  return transaction
    .select()
    .from(results)
    .where(and(eq(results.match, match), eq(results.kind, 'hand')))
    .orderBy(results.hands);
}

async function creditMatch(transaction: Db, result: Result, allHands: readonly Result[], payee: Payee): Promise<void> {
  const { userId, seat } = payee;
  const { kind, match, at, seats } = result;
  if ((await claim(transaction, [{ result: result.id, seat }])).length === 0) return;
  const hands = allHands.filter(
    ({ seats: { [seat]: then } }) => then.playerId === seats[seat].playerId && !then.whyNotCounted,
  );
  await creditHands(transaction, hands, payee);
  const isWon = result.winner === teamOf(seat);
  const played = hands.flatMap((hand) => factsFor(seat, hand) ?? []).map(statisticsIn);
  const added = combined(...played, { gamesPlayed: 1, gamesWon: Number(isWon) });
  await addStatistics(transaction, userId, result.solo ? 'singleplayer' : 'multiplayer', added);
  const hand = `${match}.${result.hands}`;
  if (isWon) await pay(transaction, { userId, at, hand, reason: 'win', occasion: hand });
  if (kind === 'match') await pay(transaction, { userId, at, hand, reason: 'daily', occasion: utcDayOf(at) });
}

/** Resolves with the accounts that have earned something by the hand. */
export async function creditForHand(transaction: Db, hand: Result, accounts: Accounts): Promise<string[]> {
  const payees = payeesOf(hand, accounts);
  const claimed = await claim(
    transaction,
    payees.map(({ seat }) => ({ result: hand.id, seat })),
  );
  const earners: string[] = [];
  for (const payee of payees.filter(({ seat }) => claimed.some((credit) => credit.seat === seat))) {
    if (await payForHand(transaction, hand, payee)) earners.push(payee.userId);
  }
  return earners;
}

/** For a match or a walk-out. It also credits any of the match's hands that have not been read yet. */
export async function creditForMatch(transaction: Db, result: Result, accounts: Accounts): Promise<void> {
  const payees = payeesOf(result, accounts);
  if (payees.length === 0) return;
  const hands = await handsOf(transaction, result);
  for (const payee of payees) await creditMatch(transaction, result, hands, payee);
  await transaction.insert(countedMatches).values({ match: result.match }).onConflictDoNothing();
}
