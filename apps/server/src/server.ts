import { randomInt } from 'node:crypto';
import type { AddressInfo } from 'node:net';
import type { Clock } from '@42/room';
import type { FastifyInstance } from 'fastify';
import type { Bots } from './bots/pool.ts';
import { openDatabase } from './db/database.ts';
import { buildApp } from './http/app.ts';
import { createLog } from './log.ts';
import { liveRooms } from './rooms/live-rooms.ts';
import { roomLog } from './rooms/room-log.ts';
import type { Services } from './services.ts';
import type { Settings } from './settings.ts';

/** What the server is given by whoever knows where its files lie. */
export interface Parts {
  readonly webFolder: string;
  readonly migrationsFolder: string;
  readonly bots: Bots;
  readonly clock?: Clock;
}

export interface Server {
  readonly port: number;
  readonly services: Services;
  /** Finishes the work in hand, and lets go of the port and the database. */
  close(): Promise<void>;
}

const systemClock: Clock = {
  now: Date.now,
  after(milliseconds, wake) {
    const timer = setTimeout(wake, milliseconds);
    return () => clearTimeout(timer);
  },
};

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
  const { bots, clock = systemClock } = parts;
  const log = createLog(settings);
  const database = await openDatabase(settings, parts.migrationsFolder);
  const { db } = database;
  const rooms = liveRooms(
    roomLog(db, () => undefined),
    {
      clock,
      random: cryptoRandom,
      think: bots.think,
      pace: settings.PACE,
      onError: (err) => log.error({ err }, 'A room could not move on'),
    },
  );
  const services: Services = { settings, db, clock, log, rooms };
  const app = await buildApp(services, parts.webFolder);

  async function close(): Promise<void> {
    await app.close();
    await rooms.stop();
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
