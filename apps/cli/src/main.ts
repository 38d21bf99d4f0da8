#!/usr/bin/env node
import { Command } from 'commander';
import { backupCommand, restoreCommand } from './backup.ts';
import { botCommand } from './bot/command.ts';
import { reportsCommand } from './reports.ts';
import { reviewCommand } from './review.ts';
import { serveCommand } from './serve.ts';
import { simulateCommand } from './simulate/command.ts';
import { solveCommand } from './solve.ts';

const program = new Command('texas42').description('The domino game 42: its server, its bots and its tools');
for (const command of [
  serveCommand,
  botCommand,
  solveCommand,
  reviewCommand,
  simulateCommand,
  reportsCommand,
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
