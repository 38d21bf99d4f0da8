import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export const TEXAS42 = join(import.meta.dirname, '../../../cli/dist/texas42.js');

/** The built command, serving on a free loopback port with a data folder of its own. */
export async function serverProcess(settings = {}) {
  const DATA_DIR = await mkdtemp(join(tmpdir(), 'texas42-e2e-'));
  const env = { ...process.env, DATABASE_URL: '', DATA_DIR, PORT: '0', PACE: '0', RATE_LIMITS: 'off', ...settings };
  let child;

  async function start() {
    child = spawn(process.execPath, [TEXAS42, 'serve'], { env, stdio: ['ignore', 'pipe', 'inherit'] });
    const [line] = await Promise.race([once(child.stdout, 'data'), once(child, 'exit')]);
    const url = /http:\S+/.exec(line)?.[0];
    if (!url) throw new Error(`The server did not start: ${line}`);
    env.PORT = new URL(url).port;
    return url;
  }

  async function kill(signal) {
    child.kill(signal);
    await once(child, 'exit');
  }

  return {
    url: await start(),
    env,
    start,
    kill,
    async close() {
      await kill('SIGTERM');
      await rm(DATA_DIR, { recursive: true });
    },
  };
}
