import postgres from 'postgres';
import { percentile } from '../support/percentile.ts';
import { allResultsRead } from '../support/results-read.ts';
import type { ServerProcess } from '../support/server.ts';
import { Table } from '../support/table.ts';
import { ratio, report } from './measure.ts';
import { type Contender, MOVES_A_HAND, sideBySide, spread } from './side-by-side.ts';

const TABLES = 100;
const CATCH_UP_WITHIN = 10_000;

async function caughtUp({ environment }: ServerProcess): Promise<void> {
  const sql = postgres(environment.DATABASE_URL ?? '');
  await allResultsRead(async () => ({ unread_results: await sql`select from unread_results` }), CATCH_UP_WITHIN);
  await sql.end();
}

/** Tables of one-hand matches, each of which has already played `matches` of them. */
function afterMatches(matches: number, { server, nextCookie }: Contender) {
  const codes: string[] = [];
  async function open(url: string) {
    const table = await Table.open([url], { marksToWin: 1, nextCookie });
    codes.push(table.code);
    return table;
  }
  const movesAhead = (index: number) => matches * MOVES_A_HAND + spread(index);
  return { server, codes, open, movesAhead, caughtUp: () => caughtUp(server) };
}

/** The median wait for a room that is not in memory, on each server in turn. */
async function timeLoading(...contenders: ReturnType<typeof afterMatches>[]): Promise<number[]> {
  await Promise.all(contenders.map(({ server }) => server.start()));
  const waits = contenders.map((): number[] => []);
  for (let index = 1; index <= TABLES; index++) {
    for (const [place, { server, codes }] of contenders.entries()) {
      const start = performance.now();
      const response = await fetch(`${server.url}/api/games/${codes.at(-index)}`);
      if (!response.ok) throw new Error(await response.text());
      await response.json();
      waits[place]?.push(performance.now() - start);
    }
  }
  await Promise.all(contenders.map(({ server }) => server.kill('SIGKILL')));
  return waits.map((each) => percentile(each, 0.5));
}

/** Whether a table costs more for having been played at all evening. */
export async function evening(ours: () => Promise<Contender>): Promise<void> {
  const contenders = [afterMatches(0, await ours()), afterMatches(49, await ours())] as const;
  const [first, fiftieth] = await sideBySide(TABLES, ...contenders);
  report('100 tables in their first match', first);
  report('100 tables in their fiftieth', fiftieth, `; ${ratio(fiftieth, first)} of the first match's CPU`);
  const [early = 0, late = 0] = await timeLoading(...contenders);
  console.log(
    `  loading such a room: ${early.toFixed(1)} ms and ${late.toFixed(1)} ms, ${(late / early).toFixed(2)} to 1`,
  );
}
