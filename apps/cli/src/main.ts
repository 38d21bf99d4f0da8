#!/usr/bin/env node
import { Command } from 'commander';
import { serveCommand } from './serve.ts';

const program = new Command('texas42').description('The domino game 42: its server, its bots and its tools');
program.addCommand(serveCommand);

try {
  await program.parseAsync();
} catch (error) {
  console.error(`texas42: ${error instanceof Error ? error.message : error}`);
  process.exit(1);
}
