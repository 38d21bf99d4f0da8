import { Command } from 'commander';
import { FILES } from './files.ts';

async function rebuild(): Promise<void> {
  const { giveOrder, readSettings } = await import('@42/server');
  const { players, matches } = await giveOrder(
    'rebuild-ratings',
    {},
    readSettings(process.env),
    FILES.migrationsFolder,
  );
  console.log(`Ratings rebuilt. Players: ${players}. Matches: ${matches}.`);
}

export const rebuildRatingsCommand = new Command('rebuild-ratings')
  .description('work every rating out again from the results, even while the server runs')
  .action(rebuild);
