import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';

/** Making an embedded database takes seconds, so a run makes one and each server gets a copy. */
export default async function setup({ provide }) {
  const folder = await mkdtemp(join(tmpdir(), 'texas42-blank-'));
  await (await PGlite.create(join(folder, 'database'))).close();
  provide('blankDataDir', folder);
  return () => rm(folder, { recursive: true });
}
