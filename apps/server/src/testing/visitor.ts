import { withChanges } from '@42/protocol';
import { createTRPCClient, createWSClient, wsLink } from '@trpc/client';
import WebSocket from 'ws';

/** One browser: it keeps its cookies, and a note of every byte that it is sent. */
export function visitorAt(url) {
  const cookies = new Map();
  const received = [];
  const cookieHeader = () => [...cookies].map(([name, value]) => `${name}=${value}`).join('; ');

  /** A `body` that is text goes as it is. */
  async function send(method, path, body, headers = {}) {
    const response = await fetch(new URL(path, url), {
      method,
      redirect: 'manual',
      headers: {
        cookie: cookieHeader(),
        ...(body !== undefined && { 'content-type': 'application/json' }),
        ...headers,
      },
      body: typeof body === 'string' ? body : JSON.stringify(body),
    });
    for (const cookie of response.headers.getSetCookie()) cookies.set(...cookie.split(';')[0].split('='));
    const text = await response.text();
    received.push({ via: 'http', text, headers: [...response.headers] });
    const isJson = text && response.headers.get('content-type')?.includes('json');
    return { status: response.status, headers: response.headers, body: isJson ? JSON.parse(text) : text };
  }

  /** The procedures, over a socket of its own. */
  function connect(headers = {}) {
    class CookieSocket extends WebSocket {
      constructor(address) {
        super(address, { headers: { cookie: cookieHeader(), ...headers } });
        this.on('message', (data) => received.push({ via: 'socket', text: String(data) }));
      }
    }
    const socket = createWSClient({ url: `${url.replace('http', 'ws')}/trpc`, WebSocket: CookieSocket });
    return { trpc: createTRPCClient({ links: [wsLink({ client: socket })] }), close: () => socket.close() };
  }

  /** A tab on a room, as the web app opens one. `view` is always the latest. */
  function watch(seat, onView = () => {}) {
    const { trpc, close } = connect();
    const tab = { view: undefined, trpc, close, act: (command) => trpc.room.act.mutate({ ...seat, command }) };
    return new Promise((resolve, reject) => {
      trpc.room.watch.subscribe(seat, {
        onData(changes) {
          tab.view = withChanges(tab.view, changes);
          onView(tab);
          resolve(tab);
        },
        onError: (error) => close().then(() => reject(error)),
      });
    });
  }

  return {
    cookies,
    received,
    send,
    get: (path, headers) => send('GET', path, undefined, headers),
    post: (path, body, headers) => send('POST', path, body, headers),
    connect,
    watch,
  };
}
