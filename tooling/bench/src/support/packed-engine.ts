import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

export type PackedEngine = typeof import('@42/engine') & typeof import('@42/engine/solver');

const ENGINE = new URL('../../../../packages/engine', import.meta.url);

/** The engine and its solver, loaded from the tarball that users install. A bundle's speed differs from its source's. */
export async function packedEngine(): Promise<PackedEngine> {
  const folder = mkdtempSync(join(tmpdir(), 'packed-engine-'));
  try {
    execFileSync('npm', ['pack', '--silent', '--pack-destination', folder], { cwd: ENGINE });
    execFileSync('tar', ['-xzf', ...readdirSync(folder)], { cwd: folder });
    const load = (entry: string) => import(pathToFileURL(join(folder, 'package/dist', entry)).href);
    return { ...(await load('index.js')), ...(await load('solver.js')) };
  } finally {
    rmSync(folder, { recursive: true });
  }
}
