import { cp, mkdir, mkdtemp, readdir, rename, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { afterEach, beforeEach, expect, inject, test } from 'vitest';
import { ownBackupFile } from './data-folder.ts';
import { openEmbedded } from './embedded.ts';
import { embeddedClient } from './embedded-client.ts';
import { snapshotsOf } from './embedded-snapshot.ts';
import { CRASHED, DISK_FULL, outageIn } from './failures.ts';
import { startPGlite } from './pglite-thread.ts';

let dataDir;
let folder;
beforeEach(async () => {
  dataDir = await mkdtemp(join(tmpdir(), 'texas42-embedded-'));
  folder = join(dataDir, 'database');
  await cp(inject('blankDataDir'), dataDir, { recursive: true });
});
afterEach(() => rm(dataDir, { recursive: true }));

const firstValue = async (client, query) => Object.values((await client.query(query)).rows[0])[0];

test('what a power cut leaves of the lock file is no obstacle', async () => {
  await writeFile(join(folder, 'postmaster.pid'), '');
  const client = await embeddedClient(folder);
  expect([await firstValue(client, 'show fsync'), await firstValue(client, 'show wal_sync_method')]).toEqual([
    'on',
    'fsync',
  ]);
  await client.close();
});

test('the main thread goes on while a query runs', async () => {
  const client = await embeddedClient(folder);
  const order = [];
  const querying = client.query('select count(*) from generate_series(1, 2000000)').then(() => order.push('query'));
  await setImmediate().then(() => order.push('event loop'));
  await querying;
  expect(order).toEqual(['event loop', 'query']);
  await client.close();
});

test('nothing runs inside a transaction but its own queries, and one whose query failed is not reported as stored', async () => {
  const client = await embeddedClient(folder);
  await client.query('create table kept (text text)');
  let outside;
  const swallowing = client.transaction(async ({ query }) => {
    await query(`insert into kept values ('inside')`);
    outside = client.query(`insert into kept values ('outside')`);
    await query('select 1 / 0').catch(() => {});
  });
  await expect(swallowing).rejects.toThrow('rolled back');
  await outside;
  expect((await client.query('select text from kept')).rows).toEqual([{ text: 'outside' }]);
  await client.close();
});

test('an urgent query goes ahead of those that wait, but not into a transaction', async () => {
  const client = await embeddedClient(folder);
  const order = [];
  const noted = (name, work) => work.then(() => order.push(name));
  await Promise.all([
    noted(
      'transaction',
      client.transaction(({ query }) => query('select 1')),
    ),
    noted('ordinary', client.query('select 1')),
    noted('urgent', client.urgentQuery('select 1')),
  ]);
  expect(order).toEqual(['transaction', 'urgent', 'ordinary']);
  await client.close();
});

test('a copy shows one moment, though rows are moved about while it is made and read', async () => {
  const client = await embeddedClient(folder);
  await client.query('create table purses as select n, 100 as coins from generate_series(1, 5000) n');
  let isPaying = true;
  let payments = 0;
  const paying = (async () => {
    for (; isPaying; payments++) {
      await client.transaction(async ({ query }) => {
        await query('update purses set coins = coins - 1 where n = $1', [1 + (payments % 2500)]);
        await query('update purses set coins = coins + 1 where n = $1', [5000 - (payments % 2500)]);
      });
    }
  })();
  await client.query('create table late as select 42 as answer');
  await snapshotsOf(dataDir, client).read(async (copy) => {
    const { rows } = await copy.execute('select sum(coins)::int as coins, (select answer from late) from purses');
    expect(rows).toEqual([{ coins: 500_000, answer: 42 }]);
  });
  isPaying = false;
  await paying;
  expect(payments).toBeGreaterThan(0);
  expect(await readdir(join(dataDir, 'snapshots'))).toEqual([]);
  await client.close();
});

test('under steady writing and deleting, the log and the tables stop growing', async () => {
  const client = await embeddedClient(folder);
  await client.query('create table churn (text text)');
  const sizes = [];
  for (let round = 0; round < 10; round++) {
    await client.query('insert into churn select repeat(md5(n::text), 30) from generate_series(1, 10000) n');
    await client.query('delete from churn');
    await client.vacuum(() => true);
    await client.keepUp();
    sizes.push(await firstValue(client, `select pg_total_relation_size('churn')::int`));
  }
  expect(sizes.at(-1)).toBeLessThanOrEqual(sizes[0]);
  // The rounds wrote over 100 MB to it, in files of 16 MB.
  expect((await readdir(join(folder, 'pg_wal'))).filter((name) => /^[0-9A-F]+$/.test(name)).length).toBeLessThan(4);
  await client.close();
});

test('while people play, only small tables are vacuumed', async () => {
  const client = await embeddedClient(folder);
  for (const [table, rows] of Object.entries({ small: 1000, big: 10_000 })) {
    await client.query(`create table ${table} as select repeat(md5(n::text), 30) from generate_series(1, ${rows}) n`);
    await client.query(`delete from ${table}`);
  }
  await client.vacuum(() => false);
  const isEmptied = (table) => firstValue(client, `select pg_relation_size('${table}') = 0`);
  expect([await isEmptied('small'), await isEmptied('big')]).toEqual([true, false]);
  await client.close();
});

test('when its log cannot be written it refuses at once, and then recovers with all that it had stored', async () => {
  const client = await embeddedClient(folder);
  await client.query(`create table kept as select 'before' as text`);
  await rename(join(folder, 'pg_wal'), join(dataDir, 'away'));
  const flood = 'insert into kept select repeat(md5(n::text), 30) from generate_series(1, 20000) n';
  await expect(client.query(flood)).rejects.toSatisfy(outageIn);
  await expect(client.query('select 1')).rejects.toSatisfy(outageIn);
  await rename(join(dataDir, 'away'), join(folder, 'pg_wal'));
  await client.keepUp();
  expect((await client.query('select text from kept')).rows).toEqual([{ text: 'before' }]);
  await client.close();
});

test.each([
  ['disk_full', 'kein Platz', DISK_FULL],
  ['io_error', 'No space left on device', CRASHED],
])('a crash with the code %s is known by that code, and not by the words "%s"', async (condition, message, code) => {
  const thread = await startPGlite({ databaseFolder: folder, settings: [] });
  // This makes every error fatal.
  await thread.query('set exit_on_error = on');
  const raising = thread.query(`do $$ begin raise ${condition} using message = '${message}'; end $$`);
  await expect(raising).rejects.toMatchObject({ code, message });
  expect(thread.crash).toMatchObject({ code, message });
  await thread.close();
});

const open = () => openEmbedded(dataDir, join(import.meta.dirname, '../../../migrations'));

test.each(['PG_VERSION', 'global/pg_control', 'pg_wal'])(
  'a folder without %s names its last backup, and its age',
  async (lost) => {
    await rm(join(folder, lost), { recursive: true });
    await mkdir(join(dataDir, 'backups'));
    const latest = ownBackupFile(dataDir, Date.now() - 5 * 3_600_000);
    for (const file of [join(dataDir, 'backups', 'texas42-2025-12-31.jsonl.gz'), latest]) await writeFile(file, '');
    await expect(open()).rejects.toThrow(
      `its latest backup is 5 hours old, and has nothing that happened since; if the database is damaged, move that folder elsewhere and run: texas42 restore "${latest}"`,
    );
  },
);

test('a damaged folder with no backup says so', async () => {
  await rm(join(folder, 'PG_VERSION'));
  await expect(open()).rejects.toThrow('it has no backup of its own');
});
