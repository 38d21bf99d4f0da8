import { seatAfter, teamOf } from '@42/engine';
import { bySeat } from '@42/room';
import { type Accounts, type Payee, payeesOf } from '../results/accounts.ts';
import type { Result } from '../results/schema.ts';
import { afterMatch, botAt, isProvisional, NEWCOMER } from './model.ts';
import type { RatingChange, RatingRow } from './schema.ts';

const FULL_LENGTH = 7;

export type Rateable = Pick<Result, 'id' | 'kind' | 'at' | 'seats' | 'rules' | 'winner'>;

/** A guest's matches come along to a new account. To an old one they would let its owner pick which ones to keep. */
const wasTheirs = ({ at, seats }: Rateable, { userId, seat }: Payee, accounts: Accounts) =>
  !seats[seat].heirs?.includes(userId) || at < (accounts.get(userId) ?? at);

/** What a rated match or walk-out does to the ratings of its accounts. A guest stands for a newcomer. */
export function ratedBy(
  result: Rateable,
  accounts: Accounts,
  current: ReadonlyMap<string, RatingRow>,
): { row: RatingRow; change: RatingChange }[] {
  const { id, kind, at, seats, rules, winner } = result;
  const length = rules.scoring === 'points' ? 1 : rules.marksToWin / FULL_LENGTH;
  return payeesOf(result, accounts).flatMap((payee) => {
    const { userId, seat } = payee;
    const winners = winner ?? teamOf(seatAfter(seat));
    const isDeserted = kind === 'match' && winners !== teamOf(seat) && !!seats[seatAfter(seat, 2)].startedBy;
    if (isDeserted || !wasTheirs(result, payee, accounts)) return [];
    const before = current.get(userId) ?? { ...NEWCOMER, matches: 0 };
    // A walk-out names nobody else, so it is a loss among equals.
    const unknown = kind === 'walk-out' ? before : NEWCOMER;
    const table = bySeat((each) => {
      const { level, people } = seats[each];
      if (each === seat) return before;
      return level ? botAt(level) : (people.map((person) => current.get(person)).find(Boolean) ?? unknown);
    });
    const { mu, sigma } = afterMatch(table, winners, length)[seat];
    const number = before.matches + 1;
    return {
      row: { userId, mu, sigma, provisional: isProvisional({ mu, sigma }), matches: number },
      change: { result: id, seat, userId, number, at, before: Math.round(before.mu), after: Math.round(mu) },
    };
  });
}
