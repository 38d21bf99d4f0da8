import { createInterface } from 'node:readline';
import { seededRandom } from '@42/engine';
import { chooseMove, LEVELS, type Level } from '@42/engine/ai';
import { Command } from 'commander';
import { effortOption, oneOf, seedOption } from '../options.ts';
import { answerFor, viewAskedAbout } from './request.ts';

async function answerRequests({ level, effort, seed }: { level: Level; effort: number; seed: number }): Promise<void> {
  let number = 0;
  for await (const line of createInterface({ input: process.stdin })) {
    number++;
    if (line.trim() === '') continue;
    try {
      // Seeded afresh, so that an answer depends on its request alone.
      const move = chooseMove(viewAskedAbout(JSON.parse(line)), { level, effort, random: seededRandom(seed) });
      console.log(JSON.stringify({ answer: answerFor(move) }));
    } catch (error) {
      const reason = `line ${number}: ${(error as Error).message}`;
      console.log(JSON.stringify({ error: reason }));
      console.error(`texas42: ${reason}`);
      process.exitCode = 1;
    }
  }
}

export const botCommand = new Command('bot')
  .description('answer one JSON request a line on standard input, as docs/bots.md describes')
  .option('--level <level>', LEVELS.join(', '), oneOf(LEVELS), 'challenging')
  .addOption(effortOption())
  .addOption(seedOption())
  .action(answerRequests);
