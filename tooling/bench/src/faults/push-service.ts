import { execFileSync } from 'node:child_process';
import { createECDH, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:https';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';

export type PushService = Awaited<ReturnType<typeof startPushService>>;

/** A push service on loopback. It notes only that a message came, since the server's tests check what messages say. */
export async function startPushService(folder: string) {
  const keyFile = join(folder, 'push-key.pem');
  const certificateFile = join(folder, 'push-certificate.pem');
  const request = 'req -x509 -newkey rsa:2048 -nodes -subj /CN=push -addext subjectAltName=IP:127.0.0.1'.split(' ');
  execFileSync('openssl', [...request, '-keyout', keyFile, '-out', certificateFile], { stdio: 'ignore' });

  const devices = new Map<string | undefined, () => void>();
  const service = createServer(
    { key: readFileSync(keyFile), cert: readFileSync(certificateFile) },
    (message, reply) => {
      devices.get(message.url)?.();
      reply.writeHead(201).end();
    },
  );
  await once(service.listen(0, '127.0.0.1'), 'listening');
  const host = `127.0.0.1:${(service.address() as AddressInfo).port}`;

  return {
    /** With these, a server sends to this service and trusts its certificate. */
    settings: { PUSH_HOSTS: host, NODE_EXTRA_CA_CERTS: certificateFile },

    /** Returns a new device's subscription, as a browser would give it. */
    subscribe(onMessage: () => void) {
      const path = `/send/${devices.size}`;
      devices.set(path, onMessage);
      const p256dh = createECDH('prime256v1').generateKeys('base64url');
      return { endpoint: `https://${host}${path}`, keys: { p256dh, auth: randomBytes(16).toString('base64url') } };
    },

    close: () => service.close().closeAllConnections(),
  };
}
