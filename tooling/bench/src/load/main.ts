// Real sockets and real hands, with every move stored in PostgreSQL. LOAD_ONLY names the parts to run.
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { openFinal } from '../support/final.ts';
import { startPostgres } from '../support/postgres.ts';
import { type Environment, ServerProcess } from '../support/server.ts';
import { inBatches, Table } from '../support/table.ts';
import { seedAccounts } from './accounts.ts';
import { capacity } from './capacity.ts';
import { evening } from './evening.ts';
import { ratio, report } from './measure.ts';
import { installRivals, rival } from './rivals.ts';
import { type Contender, MOVES_A_HAND, sideBySide, spread } from './side-by-side.ts';
import { solo } from './solo.ts';

type Ours = (settings?: Environment) => Promise<Contender>;

const mixed = async (ours: Ours): Promise<Contender> => ({
  ...(await ours()),
  among: [Table.playNow, async (url) => (await openFinal(url, 7)).started()],
});

const PARTS: Record<string, (ours: Ours, newDatabase: () => Promise<string>) => Promise<void>> = {
  async rivals(ours, newDatabase) {
    installRivals();
    const withStore = rival('boardgame', { DATABASE_URL: await newDatabase() });
    const all = await Promise.all([rival('boardgame'), withStore, rival('colyseus'), mixed(ours)]);
    const [boardgame, stored, colyseus, own] = await sideBySide(100, ...all);
    report('boardgame.io, 100 tables', boardgame);
    report('boardgame.io on PostgreSQL, 100 tables', stored);
    report('Colyseus, 100 tables', colyseus);
    const ratios = `; ${ratio(own, boardgame)} of boardgame.io's CPU, and ${ratio(own, stored)} of it on PostgreSQL`;
    report('Texas 42, 100 tables', own, ratios);
  },
  async scale(ours) {
    const inTenthHand = { ...(await ours()), movesAhead: (index: number) => 9 * MOVES_A_HAND + spread(index) };
    const [few, long] = await sideBySide(200, await ours(), inTenthHand);
    report('200 tables', few);
    report('200 tables in their tenth hand', long, `; ${ratio(long, few)} of the first hand's CPU`);
  },
  async many(ours) {
    const [many] = await sideBySide(2000, await mixed(ours));
    const more = `; ${many.liveKilobytes.toFixed()} KB of live heap and ${many.kilobytes.toFixed()} KB resident a table`;
    report('2,000 tables', many, more);
  },
  capacity: async (ours) => capacity('PostgreSQL', await ours(), [1000, 1500, 2000, 2500, 3000, 3500, 4000]),
  async embedded(ours) {
    const folder = await mkdtemp(join(tmpdir(), 'texas42-load-'));
    const contender = await ours({ DATABASE_URL: '', DATA_DIR: folder });
    await capacity('The embedded database', contender, [250, 500, 750, 1000, 1500, 2000]);
    await rm(folder, { recursive: true });
  },
  evening,
  async bots(ours) {
    let botHands = 0;
    async function alongside(url: string) {
      const demos = await inBatches(100, () => Table.open([url], { mode: 'auto_play' }));
      return () => {
        for (const { seats } of demos) botHands += seats[0]?.view?.game?.results.length ?? 0;
        return Promise.all(demos.map((table) => table.close()));
      };
    }
    const [busy] = await sideBySide(100, { ...(await ours({ PACE: '0.25' })), movesAhead: () => 0, alongside });
    report('100 tables beside 100 of bots', busy, `; the bots finished ${botHands} hands`);
  },
  solo: async (ours) => solo((await ours({ PACE: '1', METRICS: 'on' })).server),
};

export async function run(): Promise<void> {
  const names = process.env.LOAD_ONLY?.split(',') ?? Object.keys(PARTS);
  const unknown = names.find((name) => !Object.hasOwn(PARTS, name));
  if (unknown !== undefined)
    throw new Error(`LOAD_ONLY has no part called "${unknown}". Choose from: ${Object.keys(PARTS).join(', ')}`);
  // Servers on one database would be nodes of one cluster, and tell each other of every move.
  const databases: Awaited<ReturnType<typeof startPostgres>>[] = [];
  async function newDatabase(): Promise<string> {
    const postgres = await startPostgres();
    databases.push(postgres);
    return postgres.url;
  }
  const ours: Ours = async (settings) => {
    const DATABASE_URL = settings?.DATABASE_URL ?? (await newDatabase());
    const server = await ServerProcess.prepare({ DATABASE_URL, ...settings });
    const nextCookie = await seedAccounts(server);
    return { server, nextCookie, open: (url) => Table.open([url], { nextCookie }) };
  };
  for (const name of names) {
    try {
      await PARTS[name]?.(ours, newDatabase);
    } finally {
      for (const postgres of databases.splice(0)) postgres.remove();
    }
  }
}
