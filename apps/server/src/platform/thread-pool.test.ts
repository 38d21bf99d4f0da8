import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { threadPool } from './thread-pool.ts';

test('a thread does not load its file with require, during which ending it would abort the process', async () => {
  const pool = threadPool({ filename: join(import.meta.dirname, '../testing/loading-probe.js'), maxThreads: 1 });
  onTestFinished(() => pool.destroy());
  expect(await pool.run()).toBe(false);
});
