import websocket from '@fastify/websocket';
import { type FastifyTRPCPluginOptions, fastifyTRPCPlugin } from '@trpc/server/adapters/fastify';
import { getWSConnectionHandler } from '@trpc/server/adapters/ws';
import type { FastifyInstance } from 'fastify';
import { type AppRouter, appRouter } from '../router.ts';
import { logIfOurs } from './errors.ts';

const MOST_CALLS_AT_ONCE = 10;

/** A phone that loses its signal closes nothing, so a silent socket is asked, and then dropped. */
const KEEP_ALIVE = { enabled: true, pingMs: 10_000, pongWaitMs: 5000 };

/** Nothing else stops a client that asks and never reads from filling the server's memory. */
const MOST_UNREAD_BYTES = 1024 * 1024;

export async function acceptSockets(app: FastifyInstance, maxPayload: number): Promise<void> {
  await app.register(websocket, { options: { maxPayload } });
  const sweep = setInterval(() => {
    for (const socket of app.websocketServer.clients) if (socket.bufferedAmount > MOST_UNREAD_BYTES) socket.terminate();
  }, 1000);
  app.addHook('onClose', async () => clearInterval(sweep));
}

/** The procedures over HTTP, and over a WebSocket at the prefix itself. */
export async function trpcRoutes(app: FastifyInstance): Promise<void> {
  const options = {
    router: appRouter,
    maxBatchSize: MOST_CALLS_AT_ONCE,
    onError: ({ error }: { error: unknown }) => logIfOurs(app.log, error),
  };

  app.addHook('onRequest', async (_request, reply) => void reply.header('cache-control', 'no-store'));

  await app.register(fastifyTRPCPlugin, {
    trpcOptions: { ...options, createContext: ({ req, res }) => app.contextFor(req, res) },
  } satisfies FastifyTRPCPluginOptions<AppRouter>);

  // The plugin's own socket route hands on the raw request, which has lost its cookies and the caller's address.
  app.get('/', { websocket: true }, (socket, request) => {
    const createContext = () => app.contextFor(request);
    const connect = getWSConnectionHandler({
      ...options,
      wss: app.websocketServer,
      keepAlive: KEEP_ALIVE,
      createContext,
    });
    connect(socket, request.raw);
  });
}
