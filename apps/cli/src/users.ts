import type { UserAction } from '@42/server';
import { Command } from 'commander';
import { order } from './order.ts';

async function list(): Promise<void> {
  const users = await order('users');
  for (const { id, joined, name, email, isBanned } of users)
    console.log([id, joined.slice(0, 10), name, email, isBanned && '(banned)'].filter(Boolean).join('  '));
  console.log(`${users.length} ${users.length === 1 ? 'user' : 'users'}`);
}

async function act(action: UserAction): Promise<void> {
  const { said, password } = await order('act-on-user', action);
  console.log(password ? `${said}\n${password}` : said);
}

const NAME = ['<name>', "a username, or the id or e-mail address that 'users list' shows"] as const;

const onUser = (action: Exclude<UserAction['action'], 'rename'>, description: string) =>
  new Command(action)
    .description(description)
    .argument(...NAME)
    .action((user: string) => act({ action, user }));

export const usersCommand = new Command('users')
  .description('look after accounts, even while the server runs')
  .addCommand(new Command('list').description('list them, the newest first').action(list))
  .addCommand(onUser('reset-password', 'sign one out everywhere, and print a new password'))
  .addCommand(
    new Command('rename')
      .description('give one another username')
      .argument(...NAME)
      .argument('<new>', 'the new username')
      .action((user: string, username: string) => act({ action: 'rename', user, username })),
  )
  .addCommand(onUser('ban', 'sign one out everywhere, and refuse its sign-ins'))
  .addCommand(onUser('unban', 'let one sign in again'))
  .addCommand(onUser('delete', 'delete one for good, with its statistics, coins and history'));
