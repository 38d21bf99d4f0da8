// Whom an account has played with, read from the results. Nothing here returns a room's code.
import { SEATS, seatAfter, teamOf } from '@42/engine';
import { and, arrayContains, desc, inArray, ne } from 'drizzle-orm';
import { users } from '../../core/people/accounts-schema.ts';
import { publicName } from '../../core/people/public.ts';
import { type ResultSeat, results } from '../../core/results/schema.ts';
import type { Db } from '../../platform/db/database.ts';

const MAX_MATCHES = { inRecords: 1000, onPage: 10 };

/** The matches and walk-outs that counted for the account, newest first, with the accounts that they name. */
async function latestMatches(db: Db, account: string, limit: number) {
  const { kind, at, seats, score, winner, people } = results;
  const rows = await db
    .select({ kind, at, seats, score, winner })
    .from(results)
    .where(and(arrayContains(people, [account]), ne(kind, 'hand')))
    .orderBy(desc(at))
    .limit(limit);
  const matches = rows.flatMap((row) => {
    const [seat, second] = SEATS.filter((each) => row.seats[each].people.includes(account));
    if (!seat || second || row.seats[seat].whyNotCounted) return [];
    const left = row.seats[seatAfter(seat)];
    const partner = row.seats[seatAfter(seat, 2)];
    const right = row.seats[seatAfter(seat, 3)];
    return { ...row, seat, isWon: row.winner === teamOf(seat), partner, opponents: [left, right] };
  });
  const met = new Set(
    matches.flatMap(({ partner, opponents }) => [partner, ...opponents].flatMap((each) => each.people)),
  );
  const { id, username, name, isPrivate } = users;
  const known = await db
    .select({ id, username, name, isPrivate })
    .from(users)
    .where(and(inArray(id, [...met]), users.isActive));
  const byId = new Map(known.map((user) => [user.id, user]));
  return { matches, accountIn: (seat: ResultSeat) => seat.people.map((person) => byId.get(person)).find(Boolean) };
}

/** The account's record with and against each other account, those met most often first. */
export async function recordsOf(db: Db, account: string) {
  const { matches, accountIn } = await latestMatches(db, account, MAX_MATCHES.inRecords);
  const blank = (id: string, name: string) => ({ id, name, with: { won: 0, lost: 0 }, against: { won: 0, lost: 0 } });
  const records = new Map<string, ReturnType<typeof blank>>();
  for (const { isWon, partner, opponents } of matches) {
    for (const other of [partner, ...opponents]) {
      const user = accountIn(other);
      if (!user) continue;
      const record = records.get(user.id) ?? blank(user.id, publicName(user));
      record[other === partner ? 'with' : 'against'][isWon ? 'won' : 'lost']++;
      records.set(user.id, record);
    }
  }
  const played = (record: ReturnType<typeof blank>) =>
    record.with.won + record.with.lost + record.against.won + record.against.lost;
  return [...records.values()].sort((one, other) => played(other) - played(one));
}

/** For anyone to read, so it names only accounts with pages of their own, and never by a name used at the table. */
export async function recentMatchesOf(db: Db, account: string) {
  const { matches, accountIn } = await latestMatches(db, account, MAX_MATCHES.onPage);
  function nameOf(seat: ResultSeat): string {
    const user = accountIn(seat);
    return seat.level ? 'a bot' : user && !user.isPrivate ? publicName(user) : 'a player';
  }
  return matches.map(({ kind, at, seat, score, isWon, partner, opponents }) => ({
    at: at.getTime(),
    outcome: kind === 'walk-out' ? ('left' as const) : isWon ? ('won' as const) : ('lost' as const),
    score: [score[teamOf(seat)], score[teamOf(seatAfter(seat))]],
    partner: nameOf(partner),
    opponents: opponents.map(nameOf),
  }));
}
