import { formatMatch, type Seat, teamOf } from '@42/engine';
import { handKey, matchKey } from '@42/protocol';
import { type Commit, playerById, type Room } from '@42/room';
import { inArray, sql } from 'drizzle-orm';
import { users } from '../accounts/schema.ts';
import type { Db } from '../db/database.ts';
import type { Consequences } from '../rooms/room-log.ts';
import { challengeOf, weekOf } from './challenges.ts';
import { factsFor, type HandFacts } from './hand-facts.ts';
import { dayOf, pay } from './ledger.ts';
import { challengeProgress, playedMatches } from './schema.ts';
import { addStatistics, type Kind } from './statistics.ts';

const kindOf = (room: Room): Kind => (room.humansAtStart === 1 ? 'singleplayer' : 'multiplayer');

/** The accounts that still exist. They are locked in order, so that two tables cannot deadlock. */
async function lockAccounts(transaction: Db, { players }: Room): Promise<string[]> {
  const ids = players.flatMap(({ owner }) => owner?.account ?? []);
  if (ids.length === 0) return [];
  const rows = await transaction
    .select({ id: users.id })
    .from(users)
    .where(inArray(users.id, ids))
    .orderBy(users.id)
    .for('no key update');
  return rows.map(({ id }) => id);
}

/** The seat that counts for an account: none if it sits on both sides, or if a bot played its whole match. */
function seatOf(account: string, { players }: Room): Seat | undefined {
  const own = players.filter(({ owner }) => owner?.account === account);
  const teams = new Set(own.map(({ seat }) => seat && teamOf(seat)));
  return teams.size === 1 ? (own.find(({ hasPlayed }) => hasPlayed)?.seat ?? undefined) : undefined;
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

async function creditHand(transaction: Db, userId: string, room: Room, facts: HandFacts): Promise<void> {
  const { isBidder, wonHand, endedMatch, wonMatch } = facts;
  await addStatistics(transaction, userId, kindOf(room), {
    gamesPlayed: Number(endedMatch),
    gamesWon: Number(wonMatch),
    totalPoints: facts.points,
    highestBid: isBidder ? facts.contract.amount : 0,
    totalBids: Number(isBidder),
    successfulBids: Number(isBidder && wonHand),
    gamesSet: Number(isBidder && !wonHand),
    marksWon: facts.marks,
  });
  const [at, week, hand] = [
    new Date(room.movedAt),
    weekOf(room.movedAt),
    handKey(room, room.table?.results.length ?? 0),
  ];
  const award = { userId, at, hand };
  if (isBidder && wonHand) await pay(transaction, { ...award, reason: 'bid', occasion: hand });
  if (wonMatch) await pay(transaction, { ...award, reason: 'win', occasion: hand });
  if (endedMatch) await pay(transaction, { ...award, reason: 'daily', occasion: dayOf(at) });
  if (await advanceChallenge(transaction, userId, week, facts)) {
    await pay(transaction, { ...award, reason: 'challenge', occasion: String(week) });
  }
}

async function keepRecord(transaction: Db, room: Room, accounts: readonly string[]): Promise<void> {
  if (!room.match || !room.table?.winner) return;
  const names = Object.fromEntries(room.players.map(({ seat, name }) => [seat, name])) as Record<Seat, string>;
  const shared = { match: matchKey(room), at: new Date(room.movedAt), names, record: formatMatch(room.match) };
  const rows = room.players.flatMap(({ seat, owner }) => {
    if (!seat || !owner) return [];
    const who = owner.account && accounts.includes(owner.account) ? { userId: owner.account } : { guest: owner.guest };
    return [{ ...shared, ...who, seat, won: room.table?.winner === teamOf(seat) }];
  });
  if (rows.length > 0) await transaction.insert(playedMatches).values(rows);
}

async function endHand(transaction: Db, room: Room): Promise<void> {
  const accounts = await lockAccounts(transaction, room);
  await keepRecord(transaction, room, accounts);
  for (const account of room.isRated ? accounts : []) {
    const seat = seatOf(account, room);
    const facts = seat && room.table && factsFor(seat, room.table);
    if (facts) await creditHand(transaction, account, room, facts);
  }
}

/** The account, if any, that this commit takes out of a match in play. */
function walkerIn({ entry, before }: Commit): string | undefined {
  const left = entry.events.find((event) => event.type === 'left');
  if (!left || !before.table || before.table.winner || !before.isRated) return undefined;
  const player = playerById(before, left.playerId);
  // Closing the result of one match just as a rematch starts is not walking out of it.
  if (!player?.seat || (before.matchNumber > 1 && !player.hasPlayed)) return undefined;
  return player.owner?.account ?? undefined;
}

/** Statistics, coins and history, for the commits that end a hand or walk out of a match. */
export const consequencesOf: Consequences = (commit) => {
  const { before, after } = commit;
  if (after.mode === 'auto_play') return undefined;
  const walker = walkerIn(commit);
  if (walker) {
    return async (transaction) => {
      const exists = (await lockAccounts(transaction, before)).includes(walker);
      if (exists) await addStatistics(transaction, walker, kindOf(before), { gamesPlayed: 1 });
    };
  }
  const endedHand = (after.table?.results.length ?? 0) > (before.table?.results.length ?? 0);
  const hasAccounts = after.players.some(({ owner }) => owner?.account);
  return endedHand && (hasAccounts || after.table?.winner) ? (transaction) => endHand(transaction, after) : undefined;
};
