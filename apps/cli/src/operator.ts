import { Command } from 'commander';
import { FILES } from './files.ts';

async function printLink(): Promise<void> {
  const { giveOrder, readSettings } = await import('@42/server');
  const { link } = await giveOrder('link', {}, readSettings(process.env), FILES.migrationsFolder);
  console.log(`This opens the operator's page, once, within 10 minutes:\n${link}`);
}

export const operatorCommand = new Command('operator')
  .description("print a link to the operator's page: health, tables, reports, users and notices")
  .action(printLink);
