// Solves all seven opening leads of random deals, with the library as it is packed. ARENA_DIR names the folder of a yardstick solver to compare with.
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import {
  DECLARATIONS,
  type Deal,
  type Declaration,
  type Domino,
  isTrump,
  type Match,
  randomDeal,
  SEATS,
  seededRandom,
} from '@42/engine';
import { timed } from './cpu-time.ts';
import { type PackedEngine, packedEngine } from './support/packed-engine.ts';

const DEALS = 300;
const WARM_UP_DEALS = 30;
const TRUMPS = DECLARATIONS.slice(0, DECLARATIONS.indexOf('follow_me') + 1);

/** North has won the bid, and is to lead. */
interface Opening {
  readonly deal: Deal;
  readonly trump: Declaration;
}

type Yardstick = (opening: Opening, leads: readonly Domino[]) => number[];

function longestSuit({ hands }: Deal): Declaration {
  const length = (trump: Declaration) => hands.north.filter((domino) => isTrump(domino, trump)).length;
  return TRUMPS.reduce((longest, trump) => (length(trump) >= length(longest) ? trump : longest));
}

function matchAt({ apply, createMatch }: PackedEngine, { deal, trump }: Opening): Match {
  let match = apply(apply(createMatch({}, 'west'), deal), { type: 'bid', seat: 'north', amount: 30 });
  for (const seat of SEATS.slice(1)) match = apply(match, { type: 'pass', seat });
  return apply(match, { type: 'declare', seat: 'north', declaration: trump });
}

async function loadYardstick(folder: string): Promise<Yardstick> {
  const load = (file: string) => import(pathToFileURL(resolve(process.env.INIT_CWD ?? '.', folder, file)).href);
  const [rules, solver] = await Promise.all([load('rules.mjs'), load('solver.mjs')]);
  return ({ deal, trump }, leads) => {
    const hands = SEATS.map((seat) => rules.maskOf(deal.hands[seat]));
    return leads.map((lead) => {
      const play = new rules.Play(hands, rules.TRUMPS.indexOf(trump), 0);
      play.play(rules.IDS.indexOf(lead));
      return solver.value(play, 0);
    });
  };
}

/** The two solvers take turns deal by deal, so that both meet the same conditions. */
function measure(engine: PackedEngine, openings: readonly Opening[], yardstick: Yardstick | undefined): string {
  let ours = 0;
  let theirs = 0;
  for (const opening of openings) {
    const match = matchAt(engine, opening);
    const solved = timed(() => engine.solve(match));
    ours += solved.milliseconds;
    if (!yardstick) continue;
    const leads = solved.result.map(({ domino }) => domino);
    const checked = timed(() => yardstick(opening, leads));
    theirs += checked.milliseconds;
    if (solved.result.some(({ points }, lead) => points !== checked.result[lead])) {
      throw new Error(`The solvers disagree on ${JSON.stringify(opening)}`);
    }
  }
  const each = (milliseconds: number) => `${(milliseconds / openings.length).toFixed(2)} ms`;
  const comparison = `, against the yardstick's ${each(theirs)} for the same values: ${(theirs / ours).toFixed(1)} times as fast`;
  return `${each(ours)} a deal${yardstick ? comparison : ''}`;
}

export async function run(): Promise<void> {
  const folder = process.env.ARENA_DIR;
  if (!folder) console.log('  ARENA_DIR is not set, so there is no yardstick to compare with');
  const yardstick = folder ? await loadYardstick(folder) : undefined;
  const engine = await packedEngine();
  const random = seededRandom(1);
  const deals = Array.from({ length: DEALS }, () => randomDeal(random));
  const suites = {
    "the bidder's longest suit": deals.map((deal) => ({ deal, trump: longestSuit(deal) })),
    'each trump in turn': deals.map((deal, index) => ({ deal, trump: TRUMPS[index % TRUMPS.length] as Declaration })),
  };
  for (const [name, openings] of Object.entries(suites)) {
    measure(engine, openings.slice(0, WARM_UP_DEALS), yardstick);
    console.log(`  ${name}: ${measure(engine, openings, yardstick)}`);
  }
}
