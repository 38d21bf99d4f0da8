import { SEATS, type Seat, seatAfter, teamOf } from '@42/engine';
import { bySeat } from '@42/room';
import { NEWCOMER } from '../../core/ratings/scale.ts';
import type { RatingChangeRow, RatingRow } from '../../core/ratings/schema.ts';
import type { Accounts } from '../../core/results/accounts.ts';
import type { Result, SeatStake } from '../../core/results/schema.ts';
import { afterMatch, botAt, isProvisional, type RatedSeat } from './model.ts';
import { stakesInRelease2 } from './release-2.ts';

const FULL_LENGTH = 7;

export type Rateable = Pick<Result, 'id' | 'kind' | 'at' | 'seats' | 'rules' | 'winner'>;

export interface Rated {
  readonly row: RatingRow;
  readonly change: RatingChangeRow;
}

function stakesIn(result: Rateable, accounts: Accounts): Record<Seat, SeatStake | undefined> {
  const hasStakes = SEATS.some((seat) => result.seats[seat].stake);
  return hasStakes ? bySeat((seat) => result.seats[seat].stake) : stakesInRelease2(result, accounts);
}

/** Everyone whose rating may bear on the result. */
export const peopleRatedIn = ({ seats }: Rateable): string[] =>
  SEATS.flatMap((seat) => seats[seat].stake?.people ?? seats[seat].people);

/** What a rated match or walk-out does to the ratings of its accounts. A guest is taken to have a newcomer's rating. */
export function ratedBy(result: Rateable, accounts: Accounts, current: ReadonlyMap<string, RatingRow>): Rated[] {
  const { id, at, seats, rules, winner } = result;
  const stakes = stakesIn(result, accounts);
  const length = rules.scoring === 'points' ? 1 : rules.marksToWin / FULL_LENGTH;
  const table = bySeat((seat): RatedSeat => {
    const { level } = seats[seat];
    return level ? botAt(level) : (stakes[seat]?.people.map((person) => current.get(person)).find(Boolean) ?? NEWCOMER);
  });

  return SEATS.flatMap((seat) => {
    const { people = [], moves = 'not' } = stakes[seat] ?? {};
    const userId = people.find((person) => accounts.has(person));
    // A walk-out has no winner: it is a loss for whomever it rates, at the table as it stood.
    const winners = winner ?? teamOf(seatAfter(seat));
    if (!userId || moves === 'not' || (moves === 'up' && winners !== teamOf(seat))) return [];
    const before = current.get(userId) ?? { ...NEWCOMER, matches: 0 };
    const { mu, sigma } = afterMatch({ ...table, [seat]: before }, winners, length)[seat];
    const number = before.matches + 1;
    return {
      row: { userId, mu, sigma, provisional: isProvisional({ mu, sigma }), matches: number },
      change: { result: id, seat, userId, number, at, before: Math.round(before.mu), after: Math.round(mu) },
    };
  });
}
