import { cp, mkdir, mkdtemp, readdir, rename, rm, utimes, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, inject, test } from 'vitest';
import { openEmbedded } from './embedded.ts';
import { embeddedClient } from './embedded-client.ts';
import { isOutage } from './failures.ts';
import { lockFolder } from './folder-lock.ts';

let [dataDir, folder] = [];
beforeEach(async () => {
  dataDir = await mkdtemp(join(tmpdir(), 'texas42-embedded-'));
  folder = join(dataDir, 'database');
  await cp(inject('blankDataDir'), dataDir, { recursive: true });
});
afterEach(() => rm(dataDir, { recursive: true }));

const firstValue = async (client, query) => Object.values((await client.query(query)).rows[0])[0];

test('a running server of release 1 keeps its folder, and what a dead one left is no obstacle', async () => {
  const mark = join(dataDir, 'lock');
  await mkdir(mark);
  await writeFile(join(mark, '.DS_Store'), '');
  const touching = setInterval(() => utimes(mark, new Date(), new Date()), 500);
  await expect(lockFolder(dataDir)).rejects.toThrow('is in use by another Texas 42 server');
  clearInterval(touching);
  await (await lockFolder(dataDir))();
});

test('under steady writing and deleting, the log and the tables stop growing', async () => {
  const client = await embeddedClient(folder);
  await client.query('create table churn (text text)');
  const sizes = [];
  for (let round = 0; round < 10; round++) {
    await client.query('insert into churn select repeat(md5(n::text), 30) from generate_series(1, 10000) n');
    await client.query('delete from churn');
    await client.keepUp();
    sizes.push(await firstValue(client, `select pg_total_relation_size('churn')::int`));
  }
  expect(sizes.at(-1)).toBeLessThanOrEqual(sizes[0]);
  // The rounds wrote over 100 MB to it, in files of 16 MB.
  expect((await readdir(join(folder, 'pg_wal'))).filter((name) => /^[0-9A-F]+$/.test(name)).length).toBeLessThan(4);
  await client.close();
});

test('when its log cannot be written it refuses at once, and then recovers with all that it had stored', async () => {
  const client = await embeddedClient(folder);
  await client.query(`create table kept as select 'before' as text`);
  await rename(join(folder, 'pg_wal'), join(dataDir, 'away'));
  const flood = 'insert into kept select repeat(md5(n::text), 30) from generate_series(1, 20000) n';
  await expect(client.query(flood)).rejects.toSatisfy(isOutage);
  await expect(client.query('select 1')).rejects.toSatisfy(isOutage);
  await rename(join(dataDir, 'away'), join(folder, 'pg_wal'));
  await client.keepUp();
  expect((await client.query('select text from kept')).rows).toEqual([{ text: 'before' }]);
  await client.close();
});

test.each(['PG_VERSION', 'global/pg_control', 'pg_wal'])('a folder without %s names its last backup', async (lost) => {
  await rm(join(folder, lost), { recursive: true });
  await mkdir(join(dataDir, 'backups'));
  const backups = ['2025-12-31', '2026-01-02'].map((day) => join(dataDir, 'backups', `texas42-${day}.jsonl.gz`));
  for (const file of backups) await writeFile(file, '');
  await expect(openEmbedded(dataDir, join(import.meta.dirname, '../../migrations'))).rejects.toThrow(
    `move that folder elsewhere and run: texas42 restore "${backups[1]}"`,
  );
});
