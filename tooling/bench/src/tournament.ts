// The largest hall: 256 teams, and 600 phones that follow from one address with the rate limits on.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import WebSocket from 'ws';
import { browserAt } from './support/browser-calls.ts';
import { followTopic } from './support/follow.ts';
import { latencySummary } from './support/percentile.ts';
import { startPostgres } from './support/postgres.ts';
import { type Environment, ServerProcess } from './support/server.ts';
import { inBatches } from './support/table.ts';

const TEAMS = 256;
const PHONES = 600;
const BETWEEN_SCORES = 50;

interface Reply {
  tournament: { code: string; status: string; matches: { id: string; teams: unknown[]; winner: unknown }[] };
}

async function openPage(url: string, code: string, onNews: (bytes: number) => void): Promise<WebSocket> {
  const phone = browserAt(url);
  await phone.call('GET', `/trpc/tournament.role?input=${JSON.stringify({ code })}`);
  return followTopic(phone, 'tournament.follow', { code }, onNews);
}

async function runHall(name: string, settings: Environment): Promise<void> {
  const server = await (await ServerProcess.prepare({ ...settings, RATE_LIMITS: 'on' })).start();
  const director = browserAt(server.url);
  const format = { name, venue: 'hall', qualifying: { rounds: 2 }, bracket: { lives: 2 } };
  const { code } = (await director.call<Reply>('POST', '/api/tournaments', format)).tournament;
  const path = `/api/tournaments/${code}`;
  const csv = Array.from({ length: TEAMS }, (_, team) => `Team ${team},First Player ${team},Second Player ${team}`);
  let { tournament } = await director.call<Reply>('POST', `${path}/teams/import`, { csv: csv.join('\n') });
  let bytes = 0;
  const sockets = await inBatches(PHONES, () => openPage(server.url, code, (more) => (bytes += more)));
  const times = { 'an empty query': [] as number[], 'a draw': [] as number[], 'a score': [] as number[] };

  async function timed<Answer>(kind: keyof typeof times, ...call: Parameters<typeof director.call>): Promise<Answer> {
    await sleep(BETWEEN_SCORES);
    const start = performance.now();
    return director.call<Answer>(...call).finally(() => times[kind].push(performance.now() - start));
  }

  for (let call = 0; call < 20; call++) await timed('an empty query', 'GET', '/healthz');
  while (tournament.status !== 'over') {
    const match = tournament.matches.find(({ teams, winner }) => !teams.includes(null) && !winner);
    ({ tournament } = await (match
      ? timed<Reply>('a score', 'PUT', `${path}/matches/${match.id}`, { marks: [7, 4] })
      : timed<Reply>('a draw', 'POST', `${path}/advance`, {})));
  }
  const following = sockets.filter(({ readyState }) => readyState === WebSocket.OPEN).length;
  console.log(
    `  ${name}: ${following} of ${PHONES} phones followed to the end, for ${(bytes / PHONES / 1000).toFixed()} KB each`,
  );
  for (const [kind, all] of Object.entries(times)) console.log(`    ${kind}: ${latencySummary(all)}`);
  for (const socket of sockets) socket.terminate();
  await server.kill('SIGTERM');
}

export async function run(): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'texas42-bench-'));
  const database = await startPostgres();
  await runHall('PostgreSQL', { DATABASE_URL: database.url });
  database.remove();
  await runHall('Embedded', { DATA_DIR: folder });
  rmSync(folder, { recursive: true });
}
