import { sql } from 'drizzle-orm';
import { afterEach, expect, test } from 'vitest';
import { rowsOf } from '../platform/db/database.ts';
import { ask, organised } from '../testing/club.ts';
import { member } from '../testing/member.ts';
import { host, playUntil, turnIn } from '../testing/rest-player.ts';
import { testClock } from '../testing/test-clock.ts';
import { testServer } from '../testing/test-server.ts';
import { visitorAt } from '../testing/visitor.ts';
import { restoreBackup, TABLES, writeBackup } from './backups/backup.ts';
import { tidy } from './tidy.ts';

const servers = [];
const newServer = async (settings, parts) => servers[servers.push(await testServer(settings, parts)) - 1];
afterEach(() => Promise.all(servers.splice(0).map((server) => server.close())));

async function backupOf({ services }, afterLine = async () => {}) {
  const lines = [];
  await writeBackup(services, (line) => afterLine(lines.push(line)));
  return lines;
}

/** Every row with its table's name, in an order that does not depend on where the database keeps them. */
const rowsIn = (lines) =>
  lines
    .map((line) => JSON.parse(line))
    .flatMap(({ table, rows = [] }) => rows.map((row) => `${table} ${JSON.stringify(row)}`))
    .sort();

test('a backup has every table, and restores whole or not at all', async () => {
  const source = await newServer();
  const target = await newServer();
  const tables = rowsOf(
    await source.services.db.execute(sql`select tablename from pg_tables where schemaname = 'public'`),
  );
  expect(tables.map(({ tablename }) => tablename).sort()).toEqual(TABLES.toSorted());
  const user = await member(source, 'Saved "\\ 🌻');
  await playUntil([await host(source.url, { gameMode: 'single_player', maxMarks: 1 }, user)]);
  const names = ['Ann', 'Bob', 'Cy', 'Dot'];
  const club = await organised(source.url, names, user);
  await club.played(names, [7, 4]);
  await source.restart();
  const lines = await backupOf(source);

  const restore = (some) => restoreBackup(target.services.db, () => some);
  await expect(restore(lines.slice(0, -1))).rejects.toThrow('the backup is cut short');
  await expect(restore([lines[0], lines[1], '{"table":'])).rejects.toThrow('line 3 of the backup is damaged');
  await expect(restore(['{"format":"texas42-backup","version":4}'])).rejects.toThrow('from a newer release');
  await restore(lines);
  expect(rowsIn(await backupOf(target))).toEqual(rowsIn(lines));
  expect((await ask(visitorAt(target.url, user.cookies), 'club.read', { code: club.code })).body).toEqual(
    await club.read(),
  );
  await expect(restore(lines)).rejects.toThrow('the database is not empty');
  expect((await visitorAt(source.url).post('/operator/backup', {}, { authorization: 'guess' })).status).toBe(404);
});

test('moves go on while a backup waits for its reader, and it still shows one moment', async () => {
  // The clock stands and the player's page is open, so the table stores nothing by itself, however slow the first backup is.
  const server = await newServer({}, { clock: testClock(Date.now()) });
  const seat = await host(server.url, { gameMode: 'single_player', maxMarks: 1 }, await member(server, 'Busy'));
  const page = await seat.watch({ code: seat.code });
  await playUntil([seat], turnIn('bidding'));
  const before = await backupOf(server);
  const during = await backupOf(server, async (count) => count === 2 && playUntil([seat]));
  expect(rowsIn(during)).toEqual(rowsIn(before));
  expect((await backupOf(server)).length).toBeGreaterThan(before.length);
  await page.close();
});

test("an abandoned guest room goes after 30 days, and a member's after a year", async () => {
  const server = await newServer();
  const user = await member(server, 'Keeper');
  const seats = [await host(server.url), await host(server.url, {}, user)];
  await server.restart();
  const roomsAfter = async (days) => {
    await tidy({ ...server.services, clock: { now: () => Date.now() + days * 86_400_000 } });
    return rowsOf(await server.services.db.execute(sql`select distinct room from room_entries`))
      .map(({ room }) => room)
      .sort();
  };
  expect(await roomsAfter(29)).toEqual(seats.map(({ code }) => code).sort());
  expect(await roomsAfter(31)).toEqual([seats[1].code]);
  expect(await roomsAfter(366)).toEqual([]);
});

test('metrics count rooms and stored moves', async () => {
  const server = await newServer({ METRICS: 'on' });
  const seat = await host(server.url, { gameMode: 'single_player' });
  await playUntil([seat], turnIn('playing'));
  const { body } = await seat.get('/metrics');
  expect(body).toContain('texas42_rooms 1\n');
  expect(Number(/^texas42_entries_stored_total (\d+)/m.exec(body)[1])).toBeGreaterThan(5);
});
