import { setTimeout as sleep } from 'node:timers/promises';
import type { ServerSettings } from '@42/server';
import { signInAtTemporaryAddress } from '../temporary-address.ts';
import { qrCodeOf } from '../terminal-qr.ts';
import { startTunnel, type TunnelListener } from './cloudflared.ts';

/** The wait before another tunnel is asked for doubles with each failure, since Cloudflare limits how often one may ask. */
const REOPEN_AFTER = { least: 1000, most: 60_000 };

/**
 * The environment that `--share` stands for. Cloudflare adds each visitor's address to `X-Forwarded-For`. That header can
 * be believed only because nobody on the network can go round the tunnel.
 */
export const behindTunnel = (settings: ServerSettings, environment: NodeJS.ProcessEnv): NodeJS.ProcessEnv => ({
  ...environment,
  ...signInAtTemporaryAddress(settings, environment),
  HOST: '127.0.0.1',
  TRUST_PROXY: '1',
  PUBLIC_URL: '',
});

const invitation = (address: string) =>
  [
    `Anyone, anywhere, can open ${address}`,
    qrCodeOf(address),
    'It can take a minute to start working. It lasts while this window is open and this computer is awake.',
  ].join('\n');

export interface Sharing {
  /** Rejects if no tunnel could be opened at all. Otherwise it resolves once sharing has been stopped. */
  readonly done: Promise<void>;
  stop(): void;
}

/** Keeps a tunnel open to the server, and tells the person at the terminal what becomes of it. */
export async function share(origin: string, onAddress: (address: string) => void): Promise<Sharing> {
  let hasHadAddress = false;
  let isStopped = false;
  let wait = REOPEN_AFTER.least;

  const say = (news: string) => void (isStopped || console.log(news));
  const listener: TunnelListener = {
    onAddress(address) {
      if (hasHadAddress) say('The address has changed, and links to the old one no longer work.');
      say(invitation(address));
      hasHadAddress = true;
      wait = REOPEN_AFTER.least;
      onAddress(address);
    },
    onDisconnect: () => say('The tunnel has dropped, so nobody can reach the game. No move is lost. Trying again…'),
    onReconnect: () => say('The tunnel is back, at the same address.'),
  };
  let tunnel = await startTunnel(origin, listener);

  async function keepOpen(): Promise<void> {
    for (;;) {
      const lastLine = await tunnel.ended;
      if (isStopped) return;
      if (!hasHadAddress)
        throw new Error(`no tunnel could be opened; is this computer online? cloudflared said: ${lastLine}`);
      say(`The tunnel has dropped, and cloudflared has ended (${lastLine}). No move is lost. Opening another…`);
      await sleep(wait);
      wait = Math.min(2 * wait, REOPEN_AFTER.most);
      if (isStopped) return;
      tunnel = await startTunnel(origin, listener);
    }
  }

  return {
    done: keepOpen(),
    stop() {
      isStopped = true;
      tunnel.end();
    },
  };
}
