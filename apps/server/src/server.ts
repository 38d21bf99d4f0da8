import { randomInt } from 'node:crypto';
import type { AddressInfo } from 'node:net';
import { type Clock, clockOf } from '@42/room';
import type { FastifyInstance } from 'fastify';
import { sessionsIn } from './accounts/sessions.ts';
import type { Bots } from './bots/pool.ts';
import { openDatabase } from './db/database.ts';
import { buildApp } from './http/app.ts';
import { createLimits } from './limits.ts';
import { createLog } from './log.ts';
import { keepDailyBackups } from './operations/daily-backups.ts';
import { tidy } from './operations/tidy.ts';
import { upgradeData } from './operations/upgrade.ts';
import { createHangUps } from './people/hang-ups.ts';
import { finishMerges } from './people/merge.ts';
import { creditAccounts } from './progress/credit.ts';
import { repeat } from './repeat.ts';
import { openOutbox } from './reports/outbox.ts';
import { resultReader } from './results/reader.ts';
import { liveRooms } from './rooms/live-rooms.ts';
import { joinPeers } from './rooms/peers.ts';
import { openRoomLog } from './rooms/room-log.ts';
import type { Services } from './services.ts';
import type { Settings } from './settings.ts';

/** What the server is given by whoever knows where its files lie. */
export interface Parts {
  readonly webFolder: string;
  readonly migrationsFolder: string;
  readonly startBots: (onError: (error: unknown) => void) => Bots;
  readonly clock?: Clock;
}

export interface Server {
  readonly port: number;
  readonly services: Services;
  /** Finishes the work in hand, and lets go of the port and the database. */
  close(): Promise<void>;
}

const TIDY_EVERY = 6 * 60 * 60 * 1000;
const CATCH_UP_EVERY = 10_000;

const cryptoRandom = () => randomInt(2 ** 47) / 2 ** 47;

async function listen(app: FastifyInstance, { HOST, PORT }: Settings): Promise<number> {
  try {
    await app.listen({ host: HOST, port: PORT });
    return (app.server.address() as AddressInfo).port;
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === 'EADDRINUSE') throw new Error(`port ${PORT} is in use; stop what has it, or set PORT to another`);
    throw new Error(`cannot listen on HOST ${HOST} and PORT ${PORT} (${message})`);
  }
}

export async function startServer(settings: Settings, parts: Parts): Promise<Server> {
  const { clock = clockOf(globalThis) } = parts;
  const log = createLog(settings);
  const complain = (message: string) => (err: unknown) => log.error({ err }, message);
  const database = await openDatabase(settings, parts.migrationsFolder, {
    clock,
    onError: complain('The database is in trouble'),
  });
  const { db, channel, atLeisure } = database;
  await atLeisure(upgradeData);
  const bots = parts.startBots(complain("A bot's thread failed"));
  const results = resultReader(db, creditAccounts, clock, complain('A result could not be read'));
  const [roomLog, hangUps] = [openRoomLog(database, results), createHangUps()];
  const rooms = liveRooms(roomLog, {
    clock,
    random: cryptoRandom,
    think: bots.think,
    pace: settings.PACE,
    onError: complain('A room could not move on'),
  });
  const leavePeers =
    channel &&
    (await joinPeers(channel, { roomLog, rooms, hangUps, clock }, complain('Other nodes could not be told')));
  const outbox = openOutbox(db, settings, clock, complain('A bug report could not be mailed'));
  const [sessions, limits] = [sessionsIn(db, hangUps), createLimits(settings)];
  const services: Services = {
    settings,
    db,
    clock,
    log,
    roomLog,
    rooms,
    results,
    hangUps,
    bots,
    sessions,
    limits,
    outbox,
  };
  const tidying = repeat(clock, TIDY_EVERY, complain('Old rooms could not be tidied away'), () =>
    atLeisure((db) => tidy({ ...services, db })),
  );
  const backingUp = keepDailyBackups(db, settings, clock, complain('The daily backup failed'));
  const catchingUp = repeat(clock, CATCH_UP_EVERY, complain('Results could not be caught up with'), async () => {
    await results.catchUp();
    await finishMerges(services);
  });
  for (const chore of [tidying, catchingUp]) chore.flush();
  const app = await buildApp(services, parts.webFolder);

  async function close(): Promise<void> {
    await app.close();
    leavePeers?.();
    await Promise.all([outbox.stop(), tidying.stop(), catchingUp.stop(), backingUp.stop()]);
    await rooms.stop();
    await results.stop();
    await bots.stop();
    await database.close();
  }

  try {
    return { port: await listen(app, settings), services, close };
  } catch (error) {
    await close();
    throw error;
  }
}
