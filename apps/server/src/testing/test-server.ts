import { randomUUID } from 'node:crypto';
import { cp, mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import postgres from 'postgres';
import { inject } from 'vitest';
import think from '../bots/worker.ts';
import { startServer } from '../server.ts';
import { readSettings } from '../settings.ts';

/** With this set, every test server gets a new database there instead of an embedded one. */
const { TEST_DATABASE_URL } = process.env;

async function onPostgres(statement) {
  const admin = postgres(TEST_DATABASE_URL);
  await admin.unsafe(statement);
  await admin.end();
}

async function newDatabase(folder) {
  if (!TEST_DATABASE_URL) {
    await cp(inject('blankDataDir'), join(folder, 'data'), { recursive: true });
    return { where: { DATA_DIR: join(folder, 'data') }, drop() {} };
  }
  const name = `test_${randomUUID().replaceAll('-', '')}`;
  await onPostgres(`create database ${name}`);
  const where = { DATABASE_URL: new URL(name, TEST_DATABASE_URL).href };
  return { where, drop: () => onPostgres(`drop database ${name} with (force)`) };
}

/** Real time, which a test can push forward. */
function skippingClock() {
  const alarms = new Set();
  let skipped = 0;
  const now = () => Date.now() + skipped;
  function arm(alarm) {
    clearTimeout(alarm.timer);
    alarm.timer = setTimeout(() => alarms.delete(alarm) && alarm.wake(), Math.max(0, alarm.at - now()));
  }
  return {
    now,
    after(milliseconds, wake) {
      const alarm = { at: now() + milliseconds, wake };
      alarms.add(alarm);
      arm(alarm);
      return () => alarms.delete(alarm) && clearTimeout(alarm.timer);
    },
    skip(milliseconds) {
      skipped += milliseconds;
      for (const alarm of alarms) arm(alarm);
    },
  };
}

/** A real server on a free loopback port, with a database of its own, quick bots and no pauses. */
export async function testServer(environment = {}, sharedDatabase = undefined) {
  const folder = await mkdtemp(join(tmpdir(), 'texas42-test-'));
  const webFolder = join(folder, 'web');
  await mkdir(webFolder);
  await writeFile(join(webFolder, 'index.html'), '<title>Texas 42</title>');
  const database = sharedDatabase ?? (await newDatabase(folder));
  const clock = skippingClock();
  let seed = 0;
  const bots = {
    think: async (view, level) => think({ view, level, seed: ++seed, effort: 0 }),
    waiting: 0,
    async stop() {},
  };
  const parts = {
    webFolder,
    migrationsFolder: join(import.meta.dirname, '../../migrations'),
    startBots: () => bots,
    clock,
  };
  const start = (PORT) =>
    startServer(readSettings({ PORT, PACE: '0', RATE_LIMITS: 'off', ...database.where, ...environment }), parts);
  let server = await start('0');
  return {
    url: `http://127.0.0.1:${server.port}`,
    clock,
    get services() {
      return server.services;
    },
    async restart() {
      await server.close();
      server = await start(String(server.port));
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
  const nodes = await Promise.all(Array.from({ length: size }, () => testServer({}, { where, drop() {} })));
  return Object.assign(nodes, { close: () => Promise.all(nodes.map((node) => node.close())).then(drop) });
}
