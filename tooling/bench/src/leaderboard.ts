import postgres from 'postgres';
import { percentile } from './support/percentile.ts';
import { startPostgres } from './support/postgres.ts';
import { ServerProcess } from './support/server.ts';

const ACCOUNTS = 100_000;
const CALLS = 50;

async function timeCalls(url: string): Promise<number> {
  const times: number[] = [];
  for (let call = 0; call < CALLS; call++) {
    const start = performance.now();
    const response = await fetch(url);
    if (!response.ok) throw new Error(await response.text());
    await response.json();
    times.push(performance.now() - start);
  }
  return percentile(times, 0.5);
}

export async function run(): Promise<void> {
  const database = await startPostgres();
  const server = await (await ServerProcess.prepare({ DATABASE_URL: database.url })).start();
  const sql = postgres(database.url);
  await sql`insert into users (id, username) select n, 'Player ' || n from generate_series(1, ${ACCOUNTS}::int) n`;
  await sql`insert into standings select id, 1 + id::int % 200, id::int % 200 / 2, id::int % 9000, random() from users`;
  await sql`analyze`;
  const floor = await timeCalls(`${server.url}/healthz`);
  for (const [name, query] of Object.entries({
    'the home screen': 'limit=15&minGames=1',
    'a minimum that nobody meets': 'minGames=5000',
  })) {
    const median = await timeCalls(`${server.url}/api/leaderboard?${query}`);
    console.log(
      `  ${name}, of ${ACCOUNTS} accounts: ${median.toFixed(1)} ms over HTTP, ${(median / floor).toFixed(1)} times an empty query`,
    );
  }
  await sql.end();
  await server.kill('SIGTERM');
  database.remove();
}
