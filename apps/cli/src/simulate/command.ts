import { availableParallelism } from 'node:os';
import { PRESETS, seededRandom } from '@42/engine';
import { Presets, SingleBar } from 'cli-progress';
import { Command, Option } from 'commander';
import { Piscina } from 'piscina';
import { FILES } from '../files.ts';
import { effortOption, numberFrom, oneOf, seedOption } from '../options.ts';
import { type Duel, type DuelResult, PLAYERS, type Player } from './duel.ts';
import { reportOn } from './report.ts';

interface Options {
  rules: keyof typeof PRESETS;
  points?: true;
  deals: number;
  matches?: number;
  auction?: Player;
  effort: number;
  seed: number;
  threads: number;
}

async function simulate(first: Player, second: Player, options: Options): Promise<void> {
  const { effort, threads, matches } = options;
  const duel: Omit<Duel, 'seed'> = {
    players: [first, second],
    rules: { ...PRESETS[options.rules], scoring: options.points ? 'points' : 'marks' },
    effort,
    wholeMatch: matches !== undefined,
    auctioneer: options.auction,
  };
  const total = matches ?? options.deals;
  const pool = new Piscina<Duel, DuelResult>({ filename: FILES.duelWorker, maxThreads: threads, minThreads: 1 });
  const bar = new SingleBar({ clearOnComplete: true }, Presets.shades_classic);
  const random = seededRandom(options.seed);
  bar.start(total, 0);
  try {
    const play = () => pool.run({ ...duel, seed: Math.floor(random() * 2 ** 32) }).finally(() => bar.increment());
    const results = await Promise.all(Array.from({ length: total }, play));
    bar.stop();
    console.log(reportOn(results, duel));
  } finally {
    await pool.destroy();
  }
}

const PLAYER_HELP = 'easy, challenging, or straight (challenging, forbidden to bid variants)';

export const simulateCommand = new Command('simulate')
  .description('play each deal twice, with two teams of bots changing chairs, and report how the first does')
  .argument('[first]', PLAYER_HELP, oneOf(PLAYERS), 'challenging')
  .argument('[second]', 'likewise', oneOf(PLAYERS), 'easy')
  .option('--rules <preset>', 'classic, tournament or family', oneOf(Object.keys(PRESETS)), 'classic')
  .option('--points', 'score points to 250, not marks')
  .option('--deals <number>', 'how many single deals', numberFrom(1), 200)
  .addOption(
    new Option('--matches <number>', 'whole matches instead, each played twice')
      .argParser(numberFrom(1))
      .conflicts('deals'),
  )
  .option('--auction <player>', 'let this one bid for all four seats, to compare only the play', oneOf(PLAYERS))
  .addOption(effortOption())
  .addOption(seedOption())
  .option('--threads <number>', 'how many cores to use', numberFrom(1), availableParallelism())
  .action(simulate);
