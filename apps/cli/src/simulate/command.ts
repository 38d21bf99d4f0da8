import { availableParallelism } from 'node:os';
import { PRESETS, type Rules, seededRandom } from '@42/engine';
import { threadPool } from '@42/server/thread-pool';
import { Presets, SingleBar } from 'cli-progress';
import { Command, InvalidArgumentError, Option } from 'commander';
import { FILES } from '../files.ts';
import { choiceParser, effortOption, numberFrom, seedOption } from '../options.ts';
import type { Duel, DuelResult } from './duel.ts';
import { isOwnBot, OWN_BOTS } from './duel-players.ts';
import { inOneLine } from './one-line.ts';
import { randomRules } from './random-rules.ts';
import { reportOn } from './report.ts';
import { prepareFolder, saveWorst } from './worst-deals.ts';

interface Options {
  rules: keyof typeof PRESETS | 'random';
  points?: true;
  deals: number;
  matches?: number;
  auction?: string;
  saveWorst?: string;
  effort: number;
  seed: number;
  threads: number;
}

function duelsFor(players: Duel['players'], options: Options, scoring: Rules['scoring']): Duel[] {
  const { rules: preset, effort, matches, deals, auction: auctioneer } = options;
  const keepsRecords = options.saveWorst !== undefined;
  const random = seededRandom(options.seed);
  return Array.from({ length: matches ?? deals }, () => {
    const seed = Math.floor(random() * 2 ** 32);
    const rules = { ...(preset === 'random' ? randomRules(random) : PRESETS[preset]), scoring };
    return { players, rules, effort, seed, wholeMatch: matches !== undefined, auctioneer, keepsRecords };
  });
}

async function simulate(first: string, second: string, options: Options): Promise<void> {
  const players = [first, second] as const;
  const scoring = options.points ? 'points' : 'marks';
  const wholeMatch = options.matches !== undefined;
  const folder = options.saveWorst;
  if (folder !== undefined) await prepareFolder(folder);
  const results = await playDuels(duelsFor(players, options, scoring), options.threads).catch((error) => {
    throw withModulesNamed(error, [...players, options.auction ?? first]);
  });
  console.log(reportOn(results, { players, scoring, wholeMatch }));
  if (folder !== undefined) console.log(`\n${await saveWorst(folder, results, { players, wholeMatch })}`);
}

async function playDuels(duels: readonly Duel[], threads: number): Promise<DuelResult[]> {
  const pool = threadPool<Duel, DuelResult>({
    filename: FILES.duelWorker,
    maxThreads: threads,
    minThreads: 1,
  });
  // After the first fault, the other threads answer a pool that is closing, which emits errors. Without a listener,
  // those errors would crash the process.
  pool.on('error', () => {});
  const bar = new SingleBar({ clearOnComplete: true }, Presets.shades_classic);
  bar.start(duels.length, 0);
  try {
    return await Promise.all(duels.map((duel) => pool.run(duel).finally(() => bar.increment())));
  } finally {
    bar.stop();
    await pool.destroy();
  }
}

/**
 * A user's bot module can stop its thread with `process.exit`, or with an error outside any move. Such an error names
 * no player as its cause, so this adds the names of the modules that could have caused it.
 */
function withModulesNamed(error: unknown, names: readonly string[]): unknown {
  const modules = [...new Set(names)].filter((name) => !isOwnBot(name));
  const isNamed = error instanceof Error && names.some((name) => error.cause === name);
  return isNamed || modules.length === 0 ? error : new Error(`${modules.join(' or ')} stopped: ${inOneLine(error)}`);
}

function readPlayer(text: string): string {
  const word = text.trim().toLowerCase();
  if (isOwnBot(word)) return word;
  if (/[./\\]/.test(text)) return text;
  throw new InvalidArgumentError(`It must be one of ${OWN_BOTS.join(', ')}, or a module such as ./my-bot.mjs.`);
}

const PLAYER_HELP =
  'easy, medium, challenging, straight (challenging, forbidden to bid variants), pimc (solves imagined deals), or a module such as ./my-bot.mjs';

export const simulateCommand = new Command('simulate')
  .description('play each deal twice, with two teams of bots changing chairs, and report how the first does')
  .argument('[first]', PLAYER_HELP, readPlayer, 'challenging')
  .argument('[second]', 'likewise', readPlayer, 'easy')
  .option(
    '--rules <preset>',
    'classic, tournament, family, or random for other house rules each time',
    choiceParser([...Object.keys(PRESETS), 'random']),
    'classic',
  )
  .option('--points', 'score points to 250, not marks')
  .option('--deals <number>', 'how many single deals', numberFrom(1), 200)
  .addOption(
    new Option('--matches <number>', 'whole matches instead, each played twice')
      .argParser(numberFrom(1))
      .conflicts('deals'),
  )
  .option('--auction <player>', 'let this one bid for all four seats, to compare only the play', readPlayer)
  .option('--save-worst <folder>', 'write the ten deals or matches on which the first lost most there, as records')
  .addOption(effortOption())
  .addOption(seedOption())
  .option('--threads <number>', 'how many cores to use', numberFrom(1), availableParallelism())
  .action(simulate);
