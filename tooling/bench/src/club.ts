// How long a club of 500 members and 1,000 events takes to open, on the embedded database.
import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { writeBackup } from './support/backup.ts';
import { percentile } from './support/percentile.ts';
import { cpuSeconds, ServerProcess } from './support/server.ts';

const MEMBERS = 500;
const EVENTS = 1000;
const PLAYERS = 32;
const CALLS = 20;
const TARGET = 200;

const CLUBS = [
  { code: 'CCCCCC', years: 20, what: 'over 20 seasons' },
  { code: 'DDDDDD', years: 1, what: 'all in this season' },
];

const count = (length: number) => Array.from({ length }, (_, index) => index);

/** By table, a club's rows. Its page reads no tournament, so the events' own rows are left out. */
function rowsOf({ code: club, years }: (typeof CLUBS)[number]): Record<string, object[]> {
  const active = new Date().toISOString();
  const yearOf = (index: number) => new Date().getUTCFullYear() - (index % years);
  const members = count(MEMBERS).map((index) => ({
    id: randomUUID(),
    club,
    name: `Member ${index}`,
    name_key: `member ${index}`,
  }));
  const events = count(EVENTS).map((index) => ({
    code: `${club[0]}${String(index).padStart(5, '0')}`,
    club,
    day: `${yearOf(index)}-0${1 + (index % 9)}-${10 + (index % 19)}`,
    name: `Club Night ${index}`,
    kind: 'mixer',
    status: 'over',
    match_days: [],
    champions: ['Member 1'],
    active,
  }));
  const results = events.flatMap(({ code }, index) =>
    count(PLAYERS).map((place) => {
      const { id, name, name_key } = members[(7 * index + 13 * place) % MEMBERS] as (typeof members)[number];
      const wins = (index + place) % 5;
      const tally = { wins, losses: 4 - wins, marks_for: 12 + 4 * wins, marks_against: 28 - 4 * wins };
      return {
        event: code,
        player: `p${place}`,
        member: id,
        name,
        name_key,
        place: place + 1,
        ...tally,
      };
    }),
  );
  return {
    clubs: [{ code: club, name: 'Hill Country 42', time_zone: 'UTC', active }],
    club_seasons: count(years).map((index) => ({
      club,
      first_day: `${yearOf(index)}-01-01`,
      name: `${yearOf(index)}`,
    })),
    club_members: members,
    club_events: events,
    club_results: results,
  };
}

async function open(server: ServerProcess, code: string, years: number): Promise<number> {
  const start = performance.now();
  const response = await fetch(`${server.url}/trpc/club.read?input=${JSON.stringify({ code })}`);
  if (!response.ok) throw new Error(await response.text());
  const { past, table } = ((await response.json()) as { result: { data: { past: []; table: [] } } }).result.data;
  if (past.length !== EVENTS / years || table.length === 0) throw new Error('The page lacks some of the club');
  return performance.now() - start;
}

export async function run(): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'texas42-bench-'));
  const server = await ServerProcess.prepare({ DATA_DIR: join(folder, 'data') });
  const batches = CLUBS.flatMap((club) => Object.entries(rowsOf(club)).map(([table, rows]) => ({ table, rows })));
  await writeBackup(join(folder, 'clubs.jsonl.gz'), batches);
  await server.command('restore', join(folder, 'clubs.jsonl.gz'));
  await server.start();
  for (const { code, years, what } of CLUBS) {
    const before = cpuSeconds(server.pid);
    const times: number[] = [];
    for (let call = 0; call < CALLS; call++) times.push(await open(server, code, years));
    const cpu = (1000 * (cpuSeconds(server.pid) - before)) / CALLS;
    console.log(
      `  ${MEMBERS} members and ${EVENTS} events of ${PLAYERS} players, ${what}: median ${percentile(times, 0.5).toFixed(0)} ms over HTTP, the first ${times[0]?.toFixed(0)} ms, ${cpu.toFixed(0)} ms of CPU (target ${TARGET} ms)`,
    );
  }
  await server.kill('SIGTERM');
  rmSync(folder, { recursive: true });
}
