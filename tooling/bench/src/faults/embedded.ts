import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { readdir, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { browserAt } from '../support/browser-calls.ts';
import { type ServerProcess, TEXAS42 } from '../support/server.ts';
import { DISK_BYTES, type Disk } from './disk-image.ts';
import { assertOutage, type Faults, loading, recovery, restart, type Scene } from './scene.ts';

const dataDirOf = (server: ServerProcess) => server.environment.DATA_DIR ?? '';

const CUTS = Number(process.env.FAULT_CUTS ?? 20);

/** The server stops in mid-step, and the disk keeps only what was flushed. */
async function cutPower(server: ServerProcess, disk: Disk): Promise<void> {
  await server.kill('SIGKILL');
  disk.cutPower();
}

async function cutDuringRecovery(server: ServerProcess, disk: Disk): Promise<void> {
  const starting = server.start();
  await sleep(500 + 2000 * Math.random());
  await cutPower(server, disk);
  await starting;
}

/**
 * Interrupts a server's first start again and again. The last interruption comes just after the server has answered its
 * first write, which must survive it.
 */
export async function breakFirstStart(server: ServerProcess, disk: Disk | undefined): Promise<void> {
  const stop = () => (disk ? cutPower(server, disk) : server.kill('SIGKILL'));
  for (const milliseconds of [400, 700, 1500, 2500, 3500, 4500]) {
    const starting = server.start();
    await sleep(milliseconds);
    await stop();
    await starting;
    await server.start();
    await server.kill('SIGKILL');
    await rm(dataDirOf(server), { recursive: true });
  }
  const host = browserAt((await server.start()).url);
  const opening = { hostName: 'First', gameMode: 'multiplayer' };
  const { room } = await host.call<{ room: { roomCode: string } }>('POST', '/api/games', opening);
  await stop();
  await server.start();
  await host.call('GET', `/api/games/${room.roomCode}`);
  await server.kill('SIGTERM');
}

/** What a server with these settings says as it refuses to start. */
const refusalOf = ({ environment }: ServerProcess): Promise<string> =>
  promisify(execFile)(process.execPath, [TEXAS42, 'serve'], {
    env: { ...process.env, ...environment, PORT: '0' },
    timeout: 30_000,
  }).then(
    () => 'it started',
    ({ stderr }) => stderr,
  );

/** Resolves when the server has a backup of its own, and has deleted the copy of the database that it was made from. */
async function ownBackupIsMade(server: ServerProcess): Promise<void> {
  const namesIn = (folder: string) => readdir(join(dataDirOf(server), folder)).catch((): string[] => []);
  while (!(await namesIn('backups')).some((name) => name.endsWith('.gz'))) await sleep(200);
  while ((await namesIn('snapshots')).length > 0) await sleep(200);
}

/** Lets the server make a backup of its own, damages its database, and does as the next start says. */
export async function restoreOwnBackup(server: ServerProcess): Promise<void> {
  const folder = join(dataDirOf(server), 'database');
  const backups = join(dataDirOf(server), 'backups');
  await server.kill('SIGTERM');
  await rm(backups, { recursive: true, force: true });
  await server.start();
  await ownBackupIsMade(server);
  await server.kill('SIGKILL');
  await writeFile(join(folder, 'global', 'pg_control'), Buffer.alloc(8192));
  const [, backup = ''] = /texas42 restore "(.+)"/.exec(await refusalOf(server)) ?? [];
  await rename(folder, `${folder}.damaged`);
  await server.command('restore', backup);
  await server.start();
}

export const EMBEDDED: Faults = {
  async 'a suspended server, whose folder a second one is refused'(scene) {
    process.kill(scene.server.pid, 'SIGSTOP');
    await sleep(6000);
    const refusal = await refusalOf(scene.server).finally(() => process.kill(scene.server.pid, 'SIGCONT'));
    assert.match(refusal, /is in use/);
    return recovery(scene);
  },

  async "the database's thread dies"(scene) {
    await restart(scene.server, { ...loading('crash-threads.cjs'), DATABASE_THREAD_LIFE: '8000' });
    await sleep(7000);
    while (!/thread has ended/.test(scene.server.log)) await sleep(50);
    const seconds = await recovery(scene);
    await restart(scene.server);
    return seconds;
  },
};

export const OWN_DISK: Faults<Scene & { disk: Disk }> = {
  async [`${CUTS} power cuts, the restart included`]({ server, crowd, disk }) {
    let slowest = 0;
    for (let cut = 0; cut < CUTS; cut++) {
      // The waits are long enough that some cuts follow a checkpoint. Every fourth cut comes while a backup is being
      // made.
      await sleep(cut % 4 === 0 ? 1500 * Math.random() : 12_000 * Math.random());
      await cutPower(server, disk);
      if (cut % 4 === 3) await rm(join(dataDirOf(server), 'backups'), { recursive: true, force: true });
      if (cut % 5 === 4) await cutDuringRecovery(server, disk);
      slowest = Math.max(slowest, await crowd.recoveryFrom(() => server.start()));
    }
    return slowest;
  },

  async 'a full disk, which gives 503'(scene) {
    // A backup that was still being made would free its room when it failed, and the disk would be full no longer.
    await ownBackupIsMade(scene.server);
    const filler = join(dataDirOf(scene.server), 'filler');
    await assert.rejects(writeFile(filler, Buffer.alloc(DISK_BYTES)), { code: 'ENOSPC' });
    await assertOutage(scene.server, /disk is full/);
    await sleep(4000);
    await assertOutage(scene.server, /disk is full/);
    await rm(filler);
    return recovery(scene);
  },
};
