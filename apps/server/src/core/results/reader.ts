import type { Clock } from '@42/room';
import type { Bus } from '../../platform/bus.ts';
import type { Db } from '../../platform/db/database.ts';
import type { EventKeeper } from '../event-keeper.ts';
import type { Result } from './schema.ts';

export interface Reading {
  /** The reader's own transaction. Hints go out from `afterCommit`. */
  readonly db: Db;
  readonly bus: Bus;
  readonly clock: Clock;
  readonly random: () => number;
  readonly keeper: EventKeeper;
}

/** Derives something from results, such as coins or a tournament's scores. */
export interface Reader {
  /** Its progress is stored under this name, which therefore never changes. */
  readonly name: string;
  /** Whether each person's results must be read oldest first. One that fails then holds back those that follow it. */
  readonly needsOrder?: boolean;
  /** Whether it also reads the results that were stored before it was added. */
  readonly readsThePast?: boolean;
  wants(result: Pick<Result, 'kind' | 'rated'>): boolean;
  /** It runs again if the result gains a person, so it must be idempotent. */
  read(reading: Reading, result: Result): Promise<void>;
}
