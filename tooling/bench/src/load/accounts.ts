import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { digestOf, newToken } from '../../../../apps/server/src/platform/tokens.ts';
import { writeBackup } from '../support/backup.ts';
import type { ServerProcess } from '../support/server.ts';

const ACCOUNTS = 20_000;
const DAY = 24 * 60 * 60_000;

/**
 * Fills the empty database with accounts that are signed in, since making them one by one would take an hour of hashing
 * passwords. Resolves with a function that gives the next one's cookie.
 */
export async function seedAccounts(server: ServerProcess): Promise<() => string> {
  const tokens = Array.from({ length: ACCOUNTS }, newToken);
  const expiresAt = new Date(Date.now() + 90 * DAY);
  const batches = [
    { table: 'users', rows: tokens.map((_, index) => ({ id: `account-${index}`, username: `Player ${index}` })) },
    {
      table: 'sessions',
      rows: tokens.map((token, index) => ({ id: digestOf(token), user_id: `account-${index}`, expires_at: expiresAt })),
    },
  ];
  const folder = await mkdtemp(join(tmpdir(), 'texas42-accounts-'));
  const file = join(folder, 'accounts.jsonl.gz');
  await writeBackup(file, batches);
  await server.command('restore', file);
  await rm(folder, { recursive: true });
  return () => {
    const token = tokens.pop();
    if (!token) throw new Error(`The benchmark has only ${ACCOUNTS} accounts`);
    return `texas42_session=${token}`;
  };
}
