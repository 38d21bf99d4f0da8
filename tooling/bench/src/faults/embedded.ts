import assert from 'node:assert/strict';
import { execFile, spawnSync } from 'node:child_process';
import { mkdir, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { type ServerProcess, TEXAS42 } from '../support/server.ts';
import { assertOutage, type Faults, recovery, restart } from './scene.ts';

const dataDirOf = (server: ServerProcess) => server.environment.DATA_DIR ?? '';

/** Gives the folder a small disk of its own, which takes root. Returns the way to remove it, if it could. */
export function mountSmallDisk(folder: string): (() => void) | undefined {
  const { status } = spawnSync('mount', ['-t', 'tmpfs', '-o', 'size=400m', 'tmpfs', folder]);
  return status === 0 ? () => void spawnSync('umount', ['--lazy', folder]) : undefined;
}

export async function killDuringFirstStart(server: ServerProcess): Promise<void> {
  for (const milliseconds of [400, 700, 1500, 2500]) {
    const starting = server.start();
    await sleep(milliseconds);
    await server.kill('SIGKILL');
    await starting;
  }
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

/** Lets the server make a daily backup, damages its database, and does as the next start says. */
export async function restoreDailyBackup(server: ServerProcess): Promise<void> {
  const folder = join(dataDirOf(server), 'database');
  await rm(join(dataDirOf(server), 'backups'), { recursive: true });
  await restart(server);
  await sleep(8000);
  await server.kill('SIGKILL');
  await writeFile(join(folder, 'global', 'pg_control'), Buffer.alloc(8192));
  const [, backup = ''] = /texas42 restore "(.+)"/.exec(await refusalOf(server)) ?? [];
  await rename(folder, `${folder}.damaged`);
  await promisify(execFile)(process.execPath, [TEXAS42, 'restore', backup], {
    env: { ...process.env, ...server.environment },
  });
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

  async 'a stray file in the lock folder of release 1, and a kill'(scene) {
    await mkdir(join(dataDirOf(scene.server), 'lock'));
    await writeFile(join(dataDirOf(scene.server), 'lock', '.DS_Store'), '');
    await recovery(scene);
    return scene.crowd.recoveryFrom(() => scene.server.kill('SIGKILL').then(() => scene.server.start()));
  },
};

export const SMALL_DISK: Faults = {
  async 'a full disk, which gives 503'(scene) {
    const filler = join(dataDirOf(scene.server), 'filler');
    await assert.rejects(writeFile(filler, Buffer.alloc(400 * 1024 * 1024)), { code: 'ENOSPC' });
    await assertOutage(scene.server, /disk is full/);
    await sleep(4000);
    await assertOutage(scene.server, /disk is full/);
    await rm(filler);
    return recovery(scene);
  },
};
