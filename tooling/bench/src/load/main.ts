// Real sockets and real hands, with every move stored in PostgreSQL. LOAD_ONLY names the parts to run.
import { startPostgres } from '../support/postgres.ts';
import { type Environment, residentKilobytes, ServerProcess } from '../support/server.ts';
import { inBatches, Table } from '../support/table.ts';
import { type Figures, measure, playAhead, report, warmUp } from './measure.ts';
import { installRivals, measureRival } from './rivals.ts';

const MOVES_A_HAND = 33;

/** Spreads the tables evenly through a hand, so that they do not all deal at once. */
const spread = (index: number) => index % MOVES_A_HAND;

interface Scene {
  readonly count: number;
  readonly movesAhead?: (index: number) => number;
  /** Tables of four challenging bots that run alongside. */
  readonly demos?: number;
}

async function measureOurs(settings: Environment, { count, movesAhead = spread, demos = 0 }: Scene) {
  const server = await (await ServerProcess.prepare(settings)).start();
  const empty = residentKilobytes(server.pid);
  await warmUp(() => Table.open([server.url]));
  const tables = await inBatches(count, () => Table.open([server.url]));
  await playAhead(tables, movesAhead);
  const watched = await inBatches(demos, () => Table.open([server.url], { mode: 'auto_play' }));
  const figures = await measure(server.pid, tables);
  const kilobytes = (residentKilobytes(server.pid) - empty) / count;
  const botHands = watched.reduce((sum, { seats }) => sum + (seats[0]?.view?.game?.results.length ?? 0), 0);
  await Promise.all([...tables, ...watched].map((table) => table.close()));
  await server.kill('SIGKILL');
  return { ...figures, kilobytes, botHands };
}

const ratio = (one: Figures, other: Figures) => (one.microseconds / other.microseconds).toFixed(2);

const PARTS: Record<string, (settings: Environment) => Promise<void>> = {
  async rivals(settings) {
    installRivals();
    const boardgame = await measureRival('boardgame', 100, spread);
    report('boardgame.io, 100 tables', boardgame);
    report('Colyseus, 100 tables', await measureRival('colyseus', 100, spread));
    const ours = await measureOurs(settings, { count: 100 });
    report('Texas 42, 100 tables', ours, `; ${ratio(ours, boardgame)} of boardgame.io's CPU`);
  },
  async scale(settings) {
    const few = await measureOurs(settings, { count: 200 });
    report('200 tables', few);
    const long = await measureOurs(settings, { count: 200, movesAhead: (index) => 9 * MOVES_A_HAND + spread(index) });
    report('200 tables in their tenth hand', long, `; ${ratio(long, few)} of the first hand's CPU`);
    const many = await measureOurs(settings, { count: 2000 });
    report(
      '2,000 tables',
      many,
      `; ${ratio(many, few)} of 200 tables' CPU; ${many.kilobytes.toFixed()} KB resident a table`,
    );
  },
  async bots(settings) {
    const busy = await measureOurs({ ...settings, PACE: '0.25' }, { count: 100, movesAhead: () => 0, demos: 100 });
    report('100 tables beside 100 of bots', busy, `; the bots finished ${busy.botHands} hands`);
  },
};

export async function run(): Promise<void> {
  const postgres = await startPostgres();
  try {
    for (const name of process.env.LOAD_ONLY?.split(',') ?? Object.keys(PARTS))
      await PARTS[name]?.({ DATABASE_URL: postgres.url });
  } finally {
    postgres.remove();
  }
}
