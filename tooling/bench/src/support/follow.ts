import { once } from 'node:events';
import WebSocket from 'ws';
import type { browserAt } from './browser-calls.ts';

/** Subscribes on a socket of its own, and tells the size of each message. A refusal throws. */
export async function followTopic(
  browser: ReturnType<typeof browserAt>,
  path: string,
  input: unknown,
  onNews: (bytes: number) => void,
): Promise<WebSocket> {
  const socket = new WebSocket(`${browser.url.replace('http', 'ws')}/trpc`, { headers: { cookie: browser.cookie() } });
  await once(socket, 'open');
  socket.send(JSON.stringify({ id: 1, method: 'subscription', params: { path, input } }));
  socket.on('message', (data: Buffer) => {
    const opening = String(data.subarray(0, 30));
    if (opening === 'PING') return socket.send('PONG');
    if (opening.includes('"error"')) throw new Error(String(data));
    onNews(data.length);
  });
  await once(socket, 'message');
  return socket;
}
