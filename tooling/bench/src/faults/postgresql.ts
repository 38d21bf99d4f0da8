import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import postgres from 'postgres';
import type { Postgres } from '../support/postgres.ts';
import { ServerProcess } from '../support/server.ts';
import { Table } from '../support/table.ts';
import { Crowd } from './crowd.ts';
import type { Relay } from './relay.ts';
import { assertOutage, type Faults, recovery, type Scene, secondsFor } from './scene.ts';

/** The scene's server reaches the database by way of the relay. */
export interface PostgresScene extends Scene {
  readonly database: Postgres;
  readonly relay: Relay;
}

async function setReadOnly({ url }: Postgres, value: 'on' | 'off'): Promise<void> {
  const admin = postgres(url);
  await admin.unsafe(`alter system set default_transaction_read_only = ${value}`);
  await admin`select pg_reload_conf()`;
  await admin.end();
}

const restarted =
  (mode: 'fast' | 'immediate') =>
  ({ database, crowd }: PostgresScene) =>
    crowd.recoveryFrom(async () => [database.stop(mode), database.start()]);

/** Three times, a statement with these words in it reaches the database, and its answer never comes back. */
async function loseReplies(scene: PostgresScene, words: RegExp): Promise<number> {
  let slowest = 0;
  for (let count = 0; count < 3; count++) {
    await new Promise<void>((resolve) => {
      scene.relay.onSend = (text, link) => {
        if (!words.test(text)) return;
        link.isSilent = true;
        scene.relay.onSend = () => {};
        resolve();
      };
    });
    slowest = Math.max(slowest, await recovery(scene));
  }
  return slowest;
}

/** Another node, which reaches the database directly. It shares the server's settings, since any node may send a push. */
async function node({ server, database }: PostgresScene, PACE = '0'): Promise<ServerProcess> {
  const other = await ServerProcess.prepare({ ...server.environment, DATABASE_URL: database.url, PACE });
  return other.start();
}

export const POSTGRESQL: Faults<PostgresScene> = {
  'PostgreSQL restarted': restarted('fast'),
  'PostgreSQL restarted after a crash': restarted('immediate'),

  async 'a PostgreSQL that accepts and never answers, which gives 503'(scene) {
    const logged = scene.server.log.length;
    const end = scene.relay.silence();
    await assertOutage(scene.server, /not answering/);
    await sleep(5000);
    await assertOutage(scene.server, /not answering/);
    assert.match(scene.server.log.slice(logged), /The database is in trouble/);
    end();
    return recovery(scene);
  },

  async 'SIGTERM while PostgreSQL is silent, which ends it within 5 s'({ server, relay, crowd }) {
    const end = relay.silence();
    await sleep(500);
    assert.ok((await secondsFor(async () => assert.equal(await server.kill('SIGTERM'), 0))) < 5, 'it took longer');
    end();
    return crowd.recoveryFrom(() => server.start());
  },

  async 'a read-only PostgreSQL, which gives 503'(scene) {
    await setReadOnly(scene.database, 'on');
    await sleep(2000);
    await assertOutage(scene.server, /read-only/);
    await setReadOnly(scene.database, 'off');
    return recovery(scene);
  },

  "a lost reply to a move's insert": (scene) => loseReplies(scene, /"moved"/),
  'a lost reply to a commit': (scene) => loseReplies(scene, /commit\0/),

  async "two nodes, and one's LISTEN goes silent"(scene) {
    const { server, relay } = scene;
    const other = await node(scene);
    const crowd = await Crowd.gather([server.url, other.url]);
    try {
      await crowd.recoveryFrom(async () => {});
      for (const link of relay.links) link.isSilent ||= link.listens;
      return await crowd.recoveryFrom(() => sleep(500));
    } finally {
      await crowd.disperse();
      await other.kill('SIGKILL');
    }
  },

  async "two nodes, and one is killed on its bot's turn"(scene) {
    const [doomed, survivor] = await Promise.all([node(scene, '1'), node(scene, '1')]);
    const table = await Table.open([survivor.url, doomed.url], { mode: 'two_players' });
    // East, on the doomed node, bids first. That makes south's bot that node's to play.
    await table.move();
    const seconds = await secondsFor(async () => {
      await doomed.kill('SIGKILL');
      for (let tries = 0; table.seats[0]?.view?.game?.turn === 'south' && tries < 6000; tries++) await sleep(10);
    });
    await table.close();
    await survivor.kill('SIGTERM');
    assert.ok(seconds < 3, `the other took over only after ${seconds.toFixed(1)} s`);
    return seconds;
  },
};
