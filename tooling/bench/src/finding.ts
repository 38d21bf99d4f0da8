// The list of open tables and Play Now, on a large site.
import { setTimeout as sleep } from 'node:timers/promises';
import postgres from 'postgres';
import { browserAt } from './support/browser-calls.ts';
import { followTopic } from './support/follow.ts';
import { latencySummary } from './support/percentile.ts';
import { startPostgres } from './support/postgres.ts';
import { SeatClient } from './support/seat-client.ts';
import { ServerProcess } from './support/server.ts';
import { inBatches } from './support/table.ts';

const ACCOUNTS = 100_000;
const TABLES = 2000;
const WATCHERS = 1000;
const CALLS = 200;
const BETWEEN_CALLS = 50;

/** A listed table, kept alive by its host's screen. */
async function openTable(url: string): Promise<SeatClient> {
  const host = new SeatClient(url);
  const place = await host.post<{ code: string; playerId: string }>('room.create', {
    hostName: 'Host',
    mode: 'multiplayer',
    isListed: true,
  });
  await new Promise<void>((resolve) => host.watch(place, resolve));
  return host;
}

export async function run(): Promise<void> {
  const database = await startPostgres();
  const server = await (await ServerProcess.prepare({ DATABASE_URL: database.url })).start();
  const { url } = server;
  const sql = postgres(database.url);
  await sql`insert into users (id, username) select n, 'Player ' || n from generate_series(1, ${ACCOUNTS}::int) n`;
  await sql`insert into ratings select id, 1000 + 1000 * random(), 100, false, 50 from users`;
  const hosts = await inBatches(TABLES, () => openTable(url));
  let bytes = 0;
  const watchers = await inBatches(WATCHERS, () =>
    followTopic(browserAt(url), 'finding.followTables', undefined, (more) => (bytes += more)),
  );
  await sql`analyze`;

  const calls = {
    'an empty query': () => browserAt(url).call('GET', '/healthz'),
    'the list': () => browserAt(url).call('GET', '/api/tables'),
    'Play Now': () => browserAt(url).call('POST', '/api/play-now', { playerName: 'Seeker' }),
  };
  const times = Object.keys(calls).map((): number[] => []);
  const bytesBefore = bytes;
  const began = performance.now();
  for (let round = 0; round < CALLS; round++) {
    // This gives the watchers a change to receive every second.
    if (round % 5 === 0) hosts.push(await openTable(url));
    for (const [index, call] of Object.values(calls).entries()) {
      await sleep(BETWEEN_CALLS);
      const start = performance.now();
      await call();
      times[index]?.push(performance.now() - start);
    }
  }
  const [{ live } = { live: 0 }] =
    await sql`select count(*) live from rooms where door = 'listed' and seen > now() - interval '1 minute'`;
  const perSecond = (bytes - bytesBefore) / WATCHERS / (performance.now() - began);
  console.log(
    `  ${live} live listed tables, ${ACCOUNTS} accounts, and ${WATCHERS} watchers, each sent ${perSecond.toFixed(1)} KB a second`,
  );
  for (const [index, name] of Object.keys(calls).entries())
    console.log(`    ${name}: ${latencySummary(times[index] ?? [])}`);
  for (const watcher of watchers) watcher.terminate();
  await Promise.all([sql.end(), ...hosts.map((host) => host.close())]);
  await server.kill('SIGTERM');
  database.remove();
}
