import type { AnyTRPCRouter } from '@trpc/server';
import type { PgTable } from 'drizzle-orm/pg-core';
import type { Db } from '../platform/db/database.ts';
import type { EventKeeper } from './event-keeper.ts';
import type { Belongings } from './people/belongings.ts';
import type { Reader } from './results/reader.ts';
import type { Services } from './services.ts';

/** Work that every node does at its start, and then again and again. */
export interface FeatureChore {
  /** The wait between one run and the next, in milliseconds. */
  readonly every: number;
  /** What the log says when the work fails. */
  readonly failure: string;
  work(services: Services): Promise<void>;
}

/** All that the rest of the server knows of a feature. Each states this in its `feature.ts`, and `app/features.ts` lists them. */
export interface Feature {
  /** What backups hold, each table after those that it refers to. */
  readonly tables: readonly PgTable[];
  /** Its routers, by the names that pages call them by. */
  readonly calls: Readonly<Record<string, AnyTRPCRouter>>;
  readonly belongings?: readonly Belongings[];
  readonly reader?: Reader;
  /** Only the clubs have one. */
  readonly keeper?: EventKeeper;
  readonly chores?: readonly FeatureChore[];
  /** Starts to listen to the bus, the rooms' log or who is online. It may return the way to stop. */
  start?(services: Services): (() => unknown) | undefined;
  /** Upgrades stored data where SQL cannot, at each start and after a restore. It is idempotent, and safe to interrupt. */
  upgrade?(db: Db): Promise<void>;
}
