// What a score costs the server in round 4 and in round 40 of a tournament of 300 teams, with a phone following.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { browserAt } from './support/browser-calls.ts';
import { followTopic } from './support/follow.ts';
import { cpuSeconds, ServerProcess } from './support/server.ts';

const TEAMS = 300;
const TABLES = TEAMS / 2;

type Browser = ReturnType<typeof browserAt>;

const WAYS = {
  'from a page': (director: Browser, code: string, match: string) =>
    director.call('POST', '/trpc/tournament.score', { code, match, marks: [7, 4] }),
  'over REST, which answers with every match': (director: Browser, code: string, match: string) =>
    director.call('PUT', `/api/tournaments/${code}/matches/${match}`, { marks: [7, 4] }),
};

/** A tournament in which `round` has just been drawn. */
async function tournamentAt(director: Browser, round: number): Promise<string> {
  const format = { name: 'Long', venue: 'hall', qualifying: { rounds: 40 } };
  const { code } = (await director.call<{ tournament: { code: string } }>('POST', '/api/tournaments', format))
    .tournament;
  const csv = Array.from({ length: TEAMS }, (_, team) => `Team ${team},Ann ${team},Bob ${team}`).join('\n');
  await director.call('POST', `/api/tournaments/${code}/teams/import`, { csv });
  for (let drawn = 1; drawn <= round; drawn++) {
    await director.call('POST', `/api/tournaments/${code}/advance`, {});
    for (let table = 1; table <= TABLES && drawn < round; table++) {
      await WAYS['from a page'](director, code, `q${drawn}-${table}`);
    }
  }
  return code;
}

export async function run(): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'texas42-bench-'));
  const server = await (await ServerProcess.prepare({ DATA_DIR: folder })).start();
  const director = browserAt(server.url);
  const early = { round: 4, code: await tournamentAt(director, 4) };
  const late = { round: 40, code: await tournamentAt(director, 40) };
  const sockets = await Promise.all(
    [early, late].map(({ code }) => followTopic(director, 'tournament.follow', { code }, () => {})),
  );

  // Each way has every other table, and the two rounds take turns in batches, so that both meet the same conditions.
  for (const [way, [name, score]] of Object.entries(WAYS).entries()) {
    const seconds = [0, 0];
    for (let batch = 0; batch < 5; batch++) {
      for (const [index, { round, code }] of [early, late].entries()) {
        const before = cpuSeconds(server.pid);
        for (let each = 0; each < 15; each++)
          await score(director, code, `q${round}-${2 * (15 * batch + each) + way + 1}`);
        seconds[index] = (seconds[index] ?? 0) + cpuSeconds(server.pid) - before;
      }
    }
    const [first = 0, last = 0] = seconds.map((total) => (1000 * total) / 75);
    console.log(
      `  A score ${name}: ${first.toFixed(1)} ms of CPU in round 4, ${last.toFixed(1)} ms in round 40, ${(last / first).toFixed(2)} times`,
    );
  }
  for (const socket of sockets) socket.terminate();
  await server.kill('SIGTERM');
  rmSync(folder, { recursive: true });
}
