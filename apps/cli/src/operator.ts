import { Command } from 'commander';
import { order } from './order.ts';

async function printLink(): Promise<void> {
  const { link } = await order('link');
  console.log(`This opens the operator's page, once, within 10 minutes:\n${link}`);
}

export const operatorCommand = new Command('operator')
  .description("print a link to the operator's page: health, tables, reports, users and notices")
  .action(printLink);
