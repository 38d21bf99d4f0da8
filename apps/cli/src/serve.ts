import { constants } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { Command, Option } from 'commander';
import { FILES } from './files.ts';
import { invitation, onHomeNetwork } from './home-network.ts';
import { behindTunnel, share } from './share/share.ts';

const LONGEST_STOP = 4000;

/**
 * Under npm, Ctrl-C arrives twice: from the terminal and from npm. Signals within this many milliseconds count as one.
 */
const ONE_KEYPRESS = 200;

const nextSignal = () => new Promise<NodeJS.Signals>((resolve) => process.on('SIGINT', resolve).on('SIGTERM', resolve));

/**
 * Closes the server on a signal, and exits early on a timeout or a second signal. An early exit loses nothing, because
 * every answered move is already stored.
 */
async function stopOnSignal(close: () => Promise<void>): Promise<never> {
  await nextSignal();
  const secondSignal = sleep(ONE_KEYPRESS)
    .then(nextSignal)
    .then((signal) => 128 + constants.signals[signal]);
  const status = await Promise.race([close(), sleep(LONGEST_STOP), secondSignal]);
  process.exit(status ?? 0);
}

const ONLY_HERE =
  'Only this computer can open that. "npm run lan" lets in phones on this wi-fi, and "npm run share" people anywhere.';

const reportLinkFailure = ({ message }: Error) =>
  console.error(`texas42: your own link could not be made (${message})`);

async function serve({ lan = false, share: isShared = false }): Promise<void> {
  // Left alone, V8 lets the heap grow to four times what is in use before it collects.
  setFlagsFromString('--heap-growing-percent=150');
  // A few moves leave so little garbage that waking more threads to collect it costs more than it saves.
  setFlagsFromString('--no-parallel-scavenge');
  // The server's code is imported only here, so that the other commands start quickly.
  const { botPool, localOrigin, readSettings, startServer } = await import('@42/server');
  const environmentFor = (lan && onHomeNetwork) || (isShared && behindTunnel);
  const settings = readSettings(environmentFor ? environmentFor(readSettings(process.env), process.env) : process.env);
  const server = await startServer(settings, { ...FILES, startBots: (onError) => botPool(FILES.botWorker, onError) });
  const origin = localOrigin(settings.HOST, server.port);

  async function giveUp(error: unknown): Promise<never> {
    await server.close();
    throw error;
  }

  async function printOwnLink(): Promise<void> {
    const link = (settings.PUBLIC_URL ?? origin) + (await server.ownLink());
    console.log(`\nThis link is for you alone. By it you keep your tables when the address changes:\n${link}`);
  }

  function onAddress(address: string): void {
    server.moveTo(address);
    printOwnLink().catch(reportLinkFailure);
  }

  const sharing = isShared ? await share(origin, onAddress).catch(giveUp) : undefined;
  console.log(`Texas 42 is ready at ${origin}`);
  if (sharing) console.log('Opening a public address…');
  else if (lan) console.log(invitation(settings, server.port));
  else if (settings.PUBLIC_URL) console.log(`Players open ${settings.PUBLIC_URL}`);
  else if (settings.HOST === '127.0.0.1') console.log(ONLY_HERE);

  const stopping = stopOnSignal(() => {
    sharing?.stop();
    return server.close();
  });
  // The link is needed only where the address may change. A server with PUBLIC_URL or DATABASE_URL set is taken to
  // keep its address, and a shared one prints the link whenever its tunnel gets an address.
  if (lan || !(isShared || settings.PUBLIC_URL || settings.DATABASE_URL)) printOwnLink().catch(reportLinkFailure);
  await Promise.all([stopping, sharing?.done.catch(giveUp)]);
}

export const serveCommand = new Command('serve')
  .description('run the game; its settings are environment variables, such as PORT, DATA_DIR and DATABASE_URL')
  .option('--lan', 'serve the home network too, and print the address for phones')
  .addOption(new Option('--share', 'open a public https address through cloudflared, and print it').conflicts('lan'))
  .action(serve);
