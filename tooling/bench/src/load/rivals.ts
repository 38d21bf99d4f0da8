import { execSync } from 'node:child_process';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ServerProcess } from '../support/server.ts';
import { inBatches, type Playable } from '../support/table.ts';
import { type Figures, measure, playAhead, warmUp } from './measure.ts';

const FOLDER = join(import.meta.dirname, '../../rivals');

export const installRivals = (): void => void execSync('npm install --silent', { cwd: FOLDER, stdio: 'inherit' });

/** A minimal server of another framework, with its default store in memory. */
export async function measureRival(
  name: 'boardgame' | 'colyseus',
  count: number,
  movesAhead: (index: number) => number,
): Promise<Figures> {
  const open: (url: string) => Promise<Playable> = (await import(pathToFileURL(join(FOLDER, 'tables.js')).href))[
    `${name}Table`
  ];
  const server = await (
    await ServerProcess.prepare({ NODE_ENV: 'production' }, [join(FOLDER, `${name}-server.js`)])
  ).start();
  await warmUp(() => open(server.url));
  const tables = await inBatches(count, () => open(server.url));
  await playAhead(tables, movesAhead);
  const figures = await measure(server.pid, tables);
  for (const table of tables) table.close();
  await server.kill('SIGKILL');
  return figures;
}
