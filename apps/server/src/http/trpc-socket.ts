// tRPC's own WebSocket adapter keeps timers, signals and promises for each socket and call. They add to every
// move's CPU, and made full garbage collections stall a busy node. This one speaks the same messages without them.
import { callTRPCProcedure, getTRPCErrorFromUnknown, getTRPCErrorShape, TRPCError } from '@trpc/server';
import { parseTRPCMessage, type TRPCClientOutgoingMessage, type TRPCResponseMessage } from '@trpc/server/rpc';
import type { FastifyRequest } from 'fastify';
import type { WebSocket } from 'ws';
import { appRouter } from '../router.ts';
import type { Context } from '../trpc.ts';
import { logIfOurs } from './errors.ts';

export const MOST_CALLS_AT_ONCE = 10;

const config = appRouter._def._config;

type Id = TRPCClientOutgoingMessage['id'];

function callsIn(text: string): TRPCClientOutgoingMessage[] {
  try {
    return [JSON.parse(text)].flat().map((call) => parseTRPCMessage(call, config.transformer));
  } catch (cause) {
    throw new TRPCError({ code: 'PARSE_ERROR', cause });
  }
}

/** Answers the calls on one socket, and feeds its subscriptions until it closes. */
export function answerCalls(
  socket: WebSocket,
  { socket: stream, log }: FastifyRequest,
  context: Promise<Context>,
): void {
  const subscriptions = new Map<Id, AbortController>();
  const uncork = () => stream.uncork();

  /** A move's answer and the change that it makes leave in one packet. */
  function send(message: TRPCResponseMessage): void {
    stream.cork();
    process.nextTick(uncork);
    socket.send(JSON.stringify(message));
  }

  function refuse(id: Id, cause: unknown): void {
    const error = getTRPCErrorFromUnknown(cause);
    logIfOurs(log, error);
    const unknownCall = { type: 'unknown', path: undefined, input: undefined, ctx: undefined } as const;
    send({ id, error: getTRPCErrorShape({ config, error, ...unknownCall }) });
  }

  async function feed(id: Id, open: (signal: AbortSignal) => Promise<AsyncIterable<unknown>>): Promise<void> {
    if (subscriptions.has(id)) throw new TRPCError({ code: 'BAD_REQUEST', message: `The id ${id} is in use.` });
    const subscription = new AbortController();
    subscriptions.set(id, subscription);
    try {
      const changes = await open(subscription.signal);
      send({ id, result: { type: 'started' } });
      for await (const data of changes) send({ id, result: { type: 'data', data } });
      send({ id, result: { type: 'stopped' } });
    } finally {
      subscriptions.delete(id);
    }
  }

  async function answer(call: TRPCClientOutgoingMessage): Promise<void> {
    if (call.method === 'subscription.stop') return subscriptions.get(call.id)?.abort();
    const { id, method: type, params } = call;
    const run = async (signal?: AbortSignal) =>
      callTRPCProcedure({
        router: appRouter,
        path: params.path,
        type,
        ctx: await context,
        getRawInput: async () => params.input,
        signal,
        batchIndex: 0,
      });
    if (type === 'subscription') await feed(id, run);
    else send({ id, result: { type: 'data', data: await run() } });
  }

  socket.on('message', (data) => {
    const text = String(data);
    if (text === 'PONG') return;
    if (text === 'PING') return socket.send('PONG');
    try {
      const calls = callsIn(text);
      if (calls.length > MOST_CALLS_AT_ONCE) {
        throw new TRPCError({
          code: 'PAYLOAD_TOO_LARGE',
          message: `Send at most ${MOST_CALLS_AT_ONCE} calls at once.`,
        });
      }
      for (const call of calls) answer(call).catch((error) => refuse(call.id, error));
    } catch (error) {
      refuse(null, error);
    }
  });

  socket.once('close', () => {
    for (const subscription of subscriptions.values()) subscription.abort();
  });

  context.catch((error) => {
    refuse(null, error);
    socket.close();
  });
}
