// Breaks a running game in every way that it promises to survive. It ends with status 1 if a promise is not kept.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import WebSocket from 'ws';
import { type Postgres, startPostgres } from '../support/postgres.ts';
import { type Environment, ServerProcess } from '../support/server.ts';
import { Table } from '../support/table.ts';
import { audit } from './audit.ts';
import { Crowd } from './crowd.ts';

const KILLS = Number(process.env.FAULT_KILLS ?? 20);
const [RECOVERY_SECONDS, TAKEOVER_SECONDS] = [10, 3];

const folder = await mkdtemp(join(tmpdir(), 'texas42-faults-'));

function judge(fault: string, seconds: number, most = RECOVERY_SECONDS): void {
  console.log(
    `  ${fault}: play went on within ${seconds.toFixed(1)} s${seconds > most ? `, which misses the promised ${most} s` : ''}`,
  );
  if (seconds > most) process.exitCode = 1;
}

async function killDuringFirstStart(server: ServerProcess): Promise<void> {
  for (const milliseconds of [400, 700, 1500, 2500]) {
    const starting = server.start();
    await sleep(milliseconds);
    await server.kill('SIGKILL');
    await starting;
  }
  await server.start();
  console.log('  kills during the first start: it started afterwards');
}

/** It asks without end and reads nothing, until the server cuts it off. */
async function neverRead(url: string, code: string): Promise<void> {
  const socket = new WebSocket(`${url.replace('http', 'ws')}/trpc`).on('error', () => {});
  await once(socket, 'open');
  socket.pause();
  for (let id = 0; socket.readyState === WebSocket.OPEN; id++) {
    assert.ok(id < 100_000, 'a client that never reads was not cut off');
    socket.send(JSON.stringify({ id, method: 'query', params: { path: 'room.look', input: { code } } }));
    if (id % 20 === 0) await sleep(10);
  }
}

async function batter(settings: Environment, postgres?: Postgres): Promise<void> {
  const server = await ServerProcess.prepare(settings);
  await killDuringFirstStart(server);
  const crowd = await Crowd.gather([server.url]);
  const restart = (signal: NodeJS.Signals) =>
    crowd.recoveryFrom(async () => {
      assert.equal(await server.kill(signal), signal === 'SIGTERM' ? 0 : null);
      await server.start();
    });
  try {
    let slowest = 0;
    for (let kill = 0; kill < KILLS; kill++) {
      await sleep(200 + 1000 * Math.random());
      slowest = Math.max(slowest, await restart('SIGKILL'));
    }
    judge(`${KILLS} SIGKILLs`, slowest);
    for (const mode of ['fast', 'immediate'] as const) {
      const bounce = async () => [postgres?.stop(mode), postgres?.start()];
      if (postgres) judge(`PostgreSQL restarted (${mode})`, await crowd.recoveryFrom(bounce));
    }
    await neverRead(server.url, crowd.tables[0]?.code ?? '');
    judge('a client that never reads was cut off', await crowd.recoveryFrom(async () => {}));
    server.environment.NODE_OPTIONS = `--require "${join(import.meta.dirname, 'crash-threads.cjs')}"`;
    judge('SIGTERM ended it with status 0', await restart('SIGTERM'));
    delete server.environment.NODE_OPTIONS;
    await sleep(4000);
    judge("bots' threads crashing", await crowd.recoveryFrom(async () => {}));
    await crowd.disperse();
    console.log(`  ${audit(server, crowd.tables, folder)}`);
  } finally {
    await crowd.disperse();
    await server.kill('SIGKILL');
  }
}

/** The node that runs a table's bots is killed, and the table is watched from the other. */
async function loseNode(settings: Environment): Promise<void> {
  const start = async () => (await ServerProcess.prepare({ ...settings, PACE: '1' })).start();
  const [doomed, survivor] = await Promise.all([start(), start()]);
  const table = await Table.open([survivor.url, doomed.url], { mode: 'two_players' });
  // East, on the doomed node, bids first. That makes south's bot that node's to play.
  await table.move();
  const killedAt = performance.now();
  await doomed.kill('SIGKILL');
  while (table.seats[0]?.view?.game?.turn === 'south' && performance.now() - killedAt < 60_000) await sleep(10);
  judge("a node killed on its bot's turn", (performance.now() - killedAt) / 1000, TAKEOVER_SECONDS);
  await table.close();
  await survivor.kill('SIGTERM');
}

console.log('The embedded database');
await batter({ DATA_DIR: join(folder, 'data') });
console.log('PostgreSQL');
const postgres = await startPostgres();
try {
  await batter({ DATABASE_URL: postgres.url }, postgres);
  await loseNode({ DATABASE_URL: postgres.url });
} finally {
  postgres.remove();
  await rm(folder, { recursive: true });
}
