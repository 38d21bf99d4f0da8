// Breaks a running game in every way that it promises to survive. It ends with status 1 if a promise is not kept.
import { mkdir, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startPostgres } from '../support/postgres.ts';
import { ServerProcess } from '../support/server.ts';
import { ANY_DATABASE } from './any-database.ts';
import { audit } from './audit.ts';
import { Crowd } from './crowd.ts';
import { mountDisk } from './disk-image.ts';
import { breakFirstStart, EMBEDDED, OWN_DISK, restoreOwnBackup } from './embedded.ts';
import { Family } from './family.ts';
import { POSTGRESQL } from './postgresql.ts';
import { startPushService } from './push-service.ts';
import { relayTo } from './relay.ts';
import type { Faults, Scene } from './scene.ts';

const PROMISED_SECONDS = 10;

/** FAULT_ONLY picks faults by their names, such as `disk|clock`. */
const ONLY = new RegExp(process.env.FAULT_ONLY ?? '', 'i');

const folder = await mkdtemp(join(tmpdir(), 'texas42-faults-'));
const pushService = await startPushService(folder);

/** Makes each fault in turn under one crowd, and then checks the database against what the crowd was told. */
async function runFaults<More>(server: ServerProcess, faults: Faults<Scene & More>, more: More) {
  const crowd = await Crowd.gather([(await server.start()).url]);
  const family = await Family.gather(server.url, pushService);
  try {
    for (const [name, fault] of Object.entries(faults)) {
      if (!ONLY.test(name)) continue;
      const seconds = await fault({ server, crowd, folder, ...more }).catch((cause) => {
        throw new Error(`${name} broke a promise. The server last logged:\n${server.log.split('\n').at(-2)}`, {
          cause,
        });
      });
      const miss = seconds > PROMISED_SECONDS ? `, which misses the promised ${PROMISED_SECONDS} s` : '';
      console.log(`  ${name}: play went on within ${seconds.toFixed(1)} s${miss}`);
      if (miss) process.exitCode = 1;
    }
    await family.checkIsStillCalled();
  } finally {
    await Promise.all([crowd.disperse(), family.disperse()]);
  }
  const players = { crowd, family };
  console.log(`  ${await audit(server, players, folder)}`);
  return players;
}

async function onEmbedded(): Promise<void> {
  console.log('The embedded database');
  const mountPoint = join(folder, 'disk');
  await mkdir(mountPoint);
  const disk = mountDisk(join(folder, 'disk.img'), mountPoint);
  if (!disk) {
    console.log('  power cuts and a full disk: NOT TRIED, since only root can mount a disk image');
    process.exitCode = 1;
  }
  const server = await ServerProcess.prepare({ DATA_DIR: join(mountPoint, 'data'), ...pushService.settings });
  try {
    if (ONLY.test('the first start')) {
      await breakFirstStart(server, disk);
      console.log('  the first start, broken off at seven moments: it opened each time, with what it had answered');
    }
    const faults = { ...ANY_DATABASE, ...EMBEDDED };
    const players = await (disk
      ? runFaults(server, { ...faults, ...OWN_DISK }, { disk })
      : runFaults(server, faults, {}));
    await restoreOwnBackup(server);
    console.log(`  damaged, and restored from its own backup as it said: ${await audit(server, players, folder)}`);
  } finally {
    await server.kill('SIGKILL');
    disk?.remove();
  }
}

async function onPostgres(): Promise<void> {
  console.log('PostgreSQL');
  const database = await startPostgres();
  const relay = await relayTo(database.url);
  const server = await ServerProcess.prepare({ DATABASE_URL: relay.url, ...pushService.settings });
  try {
    await runFaults(server, { ...ANY_DATABASE, ...POSTGRESQL }, { database, relay });
  } finally {
    await server.kill('SIGKILL');
    relay.close();
    database.remove();
  }
}

try {
  if (process.env.FAULT_DATABASE !== 'postgresql') await onEmbedded();
  if (process.env.FAULT_DATABASE !== 'embedded') await onPostgres();
} finally {
  pushService.close();
  await rm(folder, { recursive: true });
}
