#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { Command } from 'commander';
import { adviseCommand } from './advise.ts';
import { backupCommand, restoreCommand } from './backup.ts';
import { botCommand } from './bot/command.ts';
import { FILES } from './files.ts';
import { operatorCommand } from './operator.ts';
import { rebuildRatingsCommand } from './rebuild-ratings.ts';
import { reportsCommand } from './reports.ts';
import { reviewCommand } from './review.ts';
import { serveCommand } from './serve.ts';
import { simulateCommand } from './simulate/command.ts';
import { solveCommand } from './solve.ts';
import { usersCommand } from './users.ts';

const program = new Command('texas42')
  .description('The domino game 42: its server, its bots and its tools')
  .version(JSON.parse(readFileSync(FILES.manifest, 'utf8')).version);
for (const command of [
  serveCommand,
  botCommand,
  solveCommand,
  reviewCommand,
  adviseCommand,
  simulateCommand,
  operatorCommand,
  usersCommand,
  reportsCommand,
  rebuildRatingsCommand,
  backupCommand,
  restoreCommand,
])
  program.addCommand(command);

try {
  await program.parseAsync();
} catch (error) {
  console.error(`texas42: ${error instanceof Error ? error.message : error}`);
  process.exit(1);
}
