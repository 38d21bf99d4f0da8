import { isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';
import { setFlagsFromString } from 'node:v8';
import type { Settings } from '@42/server';
import { Command } from 'commander';
import { FILES } from './files.ts';

/** Home routers hand out 192.168 addresses far more often than containers and tunnels do. */
function homeNetworkAddress(): string {
  const addresses = Object.values(networkInterfaces())
    .flatMap((network = []) => network)
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => address);
  const address = addresses.find((candidate) => candidate.startsWith('192.168.')) ?? addresses[0];
  if (!address) throw new Error('--lan needs a network, and this computer is not on one');
  return address;
}

const onHomeNetwork = (settings: Settings): Settings => ({
  ...settings,
  HOST: '0.0.0.0',
  PUBLIC_URL: settings.PUBLIC_URL ?? `http://${homeNetworkAddress()}:${settings.PORT}`,
});

function localAddress(host: string, port: number): string {
  const reachable = ['0.0.0.0', '::'].includes(host) ? '127.0.0.1' : host;
  return `http://${isIPv6(reachable) ? `[${reachable}]` : reachable}:${port}`;
}

async function serve({ lan = false }): Promise<void> {
  // Left alone, V8 lets the heap grow to four times what is in use before it collects.
  setFlagsFromString('--heap-growing-percent=150');
  // So little outlives a move that waking more threads to collect it costs more than it saves.
  setFlagsFromString('--no-parallel-scavenge');
  // Loaded only now, so that the other commands start quickly.
  const { botPool, readSettings, startServer } = await import('@42/server');
  const settings = lan ? onHomeNetwork(readSettings(process.env)) : readSettings(process.env);
  const server = await startServer(settings, { ...FILES, startBots: (onError) => botPool(FILES.botWorker, onError) });
  console.log(`Texas 42 is ready at ${localAddress(settings.HOST, server.port)}`);
  if (settings.PUBLIC_URL) console.log(`${lan ? 'Phones on this network' : 'Players'} open ${settings.PUBLIC_URL}`);

  // The listeners stay, because Ctrl-C under npm arrives twice.
  await new Promise((resolve) => process.on('SIGINT', resolve).on('SIGTERM', resolve));
  await server.close();
}

export const serveCommand = new Command('serve')
  .description('run the game; its settings are environment variables, such as PORT, DATA_DIR and DATABASE_URL')
  .option('--lan', 'serve the home network too, and print the address for phones')
  .action(serve);
