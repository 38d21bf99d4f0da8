import type { RunnerParts } from '@42/room';
import { createHandovers } from '../core/people/handovers.ts';
import { sessionsIn } from '../core/people/sessions.ts';
import { resultReaders } from '../core/results/readers.ts';
import { liveRooms } from '../core/rooms/live-rooms.ts';
import { claimBotMatch } from '../core/rooms/rated-matches.ts';
import { openRoomLog } from '../core/rooms/room-log.ts';
import { createBus } from '../platform/bus.ts';
import type { Database } from '../platform/db/database.ts';
import { BELONGINGS, KEEPER, READERS } from './features.ts';

interface StoreParts extends Pick<RunnerParts, 'clock' | 'random' | 'think' | 'pace'> {
  /** Makes a function that logs an error under the given message. */
  readonly errorLogger: (message: string) => (error: unknown) => void;
}

/** Rooms, results and sessions on a database, for a server or for a command that changes them. */
export function openStores(database: Database, { errorLogger, ...parts }: StoreParts) {
  const { db } = database;
  const { clock, random } = parts;
  const bus = createBus();
  const results = resultReaders(
    { db, bus, clock, random, keeper: KEEPER },
    READERS,
    errorLogger('A result could not be read'),
  );
  const roomLog = openRoomLog(database, bus, results, parts.pace);
  const rooms = liveRooms(roomLog, bus, {
    ...parts,
    claimBotMatch: (code, people) => claimBotMatch(db, code, people),
    onError: errorLogger('A room could not move on'),
  });
  const handovers = createHandovers(
    { db, bus, clock, random, rooms, results, keeper: KEEPER },
    BELONGINGS,
    errorLogger("A person's seats and results could not be handed over"),
  );
  return {
    db,
    readSnapshot: database.readSnapshot,
    clock,
    random,
    results,
    roomLog,
    rooms,
    belongings: BELONGINGS,
    keeper: KEEPER,
    handovers,
    bus,
    sessions: sessionsIn(db, bus),
    /** Finishes the work in hand. */
    async stop() {
      await handovers.stop();
      await rooms.stop();
      await results.stop();
    },
  };
}
