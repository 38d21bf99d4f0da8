import type { Clock } from '@42/room';
import type { Logger } from 'pino';
import type { Db } from './db/database.ts';
import type { LiveRooms } from './rooms/live-rooms.ts';
import type { Settings } from './settings.ts';

/** What a running server has one of. */
export interface Services {
  readonly settings: Settings;
  readonly db: Db;
  readonly clock: Clock;
  readonly log: Logger;
  readonly rooms: LiveRooms;
}
