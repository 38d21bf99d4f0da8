import { networkInterfaces } from 'node:os';
import type { ServerSettings } from '@42/server';
import { signInAtTemporaryAddress } from './temporary-address.ts';
import { qrCodeOf } from './terminal-qr.ts';

/** What containers, virtual machines and tunnels call their adapters on Linux, macOS and Windows. */
const VIRTUAL = /^(docker|br-|veth|virbr|vbox|vmnet|bridge|u?tun|tap|wg|zt)|virtual|vmware|tailscale|vpn/i;

/**
 * This computer's IPv4 addresses, with the likeliest to be on the home network first. Home routers hand out 192.168
 * addresses, but 192.168.56 belongs to VirtualBox, whatever its adapter is called.
 */
export function homeAddresses(adapters = networkInterfaces()): { name: string; address: string }[] {
  const doubt = ({ name, address }: { name: string; address: string }) =>
    VIRTUAL.test(name) || /^(192\.168\.56|169\.254)\./.test(address) ? 2 : Number(!address.startsWith('192.168.'));
  return Object.entries(adapters)
    .flatMap(([name, networks = []]) => networks.map((network) => ({ name, ...network })))
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .sort((one, other) => doubt(one) - doubt(other));
}

/** The environment that `--lan` stands for. */
export function onHomeNetwork(settings: ServerSettings, environment: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  if (settings.PUBLIC_URL) return { ...environment, HOST: '0.0.0.0' };
  const [likeliest] = homeAddresses();
  if (!likeliest) throw new Error('--lan needs a network, and this computer is not on one');
  return {
    ...environment,
    HOST: '0.0.0.0',
    PUBLIC_URL: `http://${likeliest.address}:${settings.PORT}`,
    ...signInAtTemporaryAddress(settings, environment),
  };
}

export function invitation({ PUBLIC_URL = '' }: ServerSettings, port: number): string {
  const others = homeAddresses()
    .filter(({ address }) => address !== new URL(PUBLIC_URL).hostname)
    .map(({ name, address }) => `  http://${address}:${port}  (${name})`);
  return [
    `Phones on this network open ${PUBLIC_URL}`,
    qrCodeOf(PUBLIC_URL),
    ...(others.length > 0 ? ['If they cannot, set PUBLIC_URL to the one of these that they can open:', ...others] : []),
    'For people in other houses, start the game with "npm run share" instead.',
  ].join('\n');
}
