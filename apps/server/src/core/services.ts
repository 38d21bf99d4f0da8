import type { Clock } from '@42/room';
import type { Logger } from 'pino';
import type { Bus } from '../platform/bus.ts';
import type { Database, Db } from '../platform/db/database.ts';
import type { Limits } from '../platform/limits.ts';
import type { ServerSettings } from '../platform/settings.ts';
import type { TopicFeeds } from '../platform/topic-feeds.ts';
import type { BotPool } from './bots/pool.ts';
import type { EventKeeper } from './event-keeper.ts';
import type { Belongings } from './people/belongings.ts';
import type { Handovers } from './people/handovers.ts';
import type { Online } from './people/online.ts';
import type { Pages } from './people/pages.ts';
import type { Sessions } from './people/sessions.ts';
import type { ResultReaders } from './results/readers.ts';
import type { LiveRooms } from './rooms/live-rooms.ts';
import type { RoomLog } from './rooms/room-log.ts';

/** The services that a running server shares among all its calls. */
export interface Services {
  readonly settings: ServerSettings;
  readonly db: Db;
  readonly readSnapshot: Database['readSnapshot'];
  readonly clock: Clock;
  readonly random: () => number;
  readonly log: Logger;
  /** Makes a function that logs an error under the given message. */
  readonly errorLogger: (message: string) => (error: unknown) => void;
  readonly roomLog: RoomLog;
  readonly rooms: LiveRooms;
  readonly results: ResultReaders;
  /** What every feature keeps of a person. */
  readonly belongings: readonly Belongings[];
  readonly keeper: EventKeeper;
  readonly handovers: Handovers;
  readonly bus: Bus;
  readonly feeds: TopicFeeds;
  readonly online: Online;
  readonly pages: Pages;
  readonly bots: BotPool;
  readonly sessions: Sessions;
  readonly limits: Limits;
}
