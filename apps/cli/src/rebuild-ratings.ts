import { Command } from 'commander';
import { order } from './order.ts';

async function rebuild(): Promise<void> {
  const { players, matches } = await order('rebuild-ratings');
  console.log(`Ratings rebuilt. Players: ${players}. Matches: ${matches}.`);
}

export const rebuildRatingsCommand = new Command('rebuild-ratings')
  .description('work every rating out again from the results, even while the server runs')
  .action(rebuild);
