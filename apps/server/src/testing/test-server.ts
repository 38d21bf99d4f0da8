import { randomUUID } from 'node:crypto';
import { cp, mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import postgres from 'postgres';
import { SEED, scriptedChance } from '../../../../packages/room/src/testing/deals.ts';
import { startServer } from '../app/server.ts';
import think, { dealOfDay } from '../core/bots/worker.ts';
import { readSettings } from '../platform/settings.ts';
import { MIGRATIONS } from './blank-database.ts';
import { playRoomUntil, storeRoom } from './positions.ts';
import { testClock } from './test-clock.ts';

/** With this set, every test server gets a new database there instead of an embedded one. */
const { TEST_DATABASE_URL } = process.env;

async function onPostgres(statement) {
  const admin = postgres(TEST_DATABASE_URL);
  await admin.unsafe(statement);
  await admin.end();
}

async function newDatabase(folder) {
  if (!TEST_DATABASE_URL) {
    await cp(process.env.BLANK_DATA_DIR, join(folder, 'data'), { recursive: true });
    return { where: { DATA_DIR: join(folder, 'data') }, drop() {} };
  }
  const name = `test_${randomUUID().replaceAll('-', '')}`;
  await onPostgres(`create database ${name}`);
  const where = { DATABASE_URL: new URL(name, TEST_DATABASE_URL).href };
  return { where, drop: () => onPostgres(`drop database ${name} with (force)`) };
}

/** Their answer depends on the position alone, so it is the same in whatever order the tables ask. */
const SEEDED_BOTS = {
  think: async (view, level) => think({ view, level, seed: SEED, effort: 0 }),
  replay: async (task) => think(task),
  dealOfDay: async (day) => dealOfDay(day),
  waiting: 0,
  async stop() {},
};

async function emptyWebApp(folder) {
  const webFolder = join(folder, 'web');
  await mkdir(webFolder);
  await writeFile(join(webFolder, 'index.html'), '<title>Texas 42</title>');
  return webFolder;
}

/** A real server on a free loopback port, with a database of its own, seeded deals and bots, and no pauses. */
export async function testServer(environment = {}, given = {}) {
  const folder = await mkdtemp(join(tmpdir(), 'texas42-test-'));
  const { database = await newDatabase(folder), webFolder = await emptyWebApp(folder), clock = testClock() } = given;
  const { random, deal } = scriptedChance(given.seed);
  const parts = { webFolder, migrationsFolder: MIGRATIONS, startBots: () => SEEDED_BOTS, clock, random };
  const env = { PORT: '0', PACE: '0', RATE_LIMITS: 'off', ...database.where, ...environment };
  let server = await startServer(readSettings(env), parts);
  env.PORT = String(server.port);
  return {
    url: `http://127.0.0.1:${server.port}`,
    env,
    clock,
    deal,
    get services() {
      return server?.services;
    },
    store: (stagedRoom) => storeRoom(server.services, stagedRoom),
    playUntil: (code, isThere) => playRoomUntil(server.services, code, isThere),
    async restart() {
      await this.stop();
      server = await startServer(readSettings(env), parts);
    },
    async stop() {
      await server?.close();
      server = undefined;
    },
    async close() {
      await this.stop();
      await database.drop();
      await rm(folder, { recursive: true });
    },
  };
}

/** Several servers that start at once on one new PostgreSQL database. */
export async function testCluster(size) {
  if (!TEST_DATABASE_URL) throw new Error('These tests need PostgreSQL: run them with npm run test:postgres');
  const { where, drop } = await newDatabase();
  const database = { where, drop() {} };
  const nodes = await Promise.all(
    Array.from({ length: size }, (_, index) => testServer({}, { database, seed: SEED + index })),
  );
  return Object.assign(nodes, { close: () => Promise.all(nodes.map((node) => node.close())).then(drop) });
}
