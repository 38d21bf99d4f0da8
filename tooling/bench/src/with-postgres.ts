// Runs a command with TEST_DATABASE_URL pointing at a throwaway PostgreSQL.
import { spawnSync } from 'node:child_process';
import { startPostgres } from './support/postgres.ts';

const [command = '', ...args] = process.argv.slice(2);
const postgres = await startPostgres();
const { status } = spawnSync(command, args, {
  stdio: 'inherit',
  env: { ...process.env, TEST_DATABASE_URL: postgres.url },
});
postgres.remove();
process.exitCode = status ?? 1;
