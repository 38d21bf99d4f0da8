// tRPC's own WebSocket adapter keeps timers, signals and promises for each socket and call. They add to every
// move's CPU, and made full garbage collections stall a busy node. This one speaks the same messages without them.
import { callTRPCProcedure, getTRPCErrorFromUnknown, getTRPCErrorShape, TRPCError } from '@trpc/server';
import type { Observable, Unsubscribable } from '@trpc/server/observable';
import { parseTRPCMessage, type TRPCClientOutgoingMessage, type TRPCResponseMessage } from '@trpc/server/rpc';
import type { FastifyRequest } from 'fastify';
import type { WebSocket } from 'ws';
import { act, actSchema } from '../rooms/act.ts';
import { appRouter } from '../router.ts';
import type { Context } from '../trpc.ts';
import { batchingSender } from './batching-sender.ts';
import { logIfOurs } from './errors.ts';

export const MOST_CALLS_AT_ONCE = 10;

const config = appRouter._def._config;

type Id = TRPCClientOutgoingMessage['id'];

function callsIn(text: string): TRPCClientOutgoingMessage[] {
  try {
    const sent: unknown = JSON.parse(text);
    return (Array.isArray(sent) ? sent : [sent]).map((call) => parseTRPCMessage(call, config.transformer));
  } catch (cause) {
    throw new TRPCError({ code: 'PARSE_ERROR', cause });
  }
}

type Call = Exclude<TRPCClientOutgoingMessage, { method: 'subscription.stop' }>;

/** A well-formed move goes straight to its procedure's work, past the promises of tRPC's middleware. */
function carryOut(ctx: Context, { method: type, params: { path, input } }: Call): Promise<unknown> {
  const move = type === 'mutation' && path === 'room.act' ? actSchema.safeParse(input).data : undefined;
  if (move) return act(ctx, move);
  const getRawInput = async () => input;
  return callTRPCProcedure({ router: appRouter, path, type, ctx, getRawInput, signal: undefined, batchIndex: 0 });
}

/** Answers the calls on one socket, and feeds its subscriptions until it closes. */
export function answerCalls(
  socket: WebSocket,
  { socket: stream, log }: FastifyRequest,
  context: Promise<Context>,
): void {
  const subscriptions = new Map<Id, Promise<Unsubscribable | undefined>>();
  const sendText = batchingSender(socket, stream);
  const send = (message: TRPCResponseMessage) => sendText(JSON.stringify(message));
  const sendData = (id: Id, data: unknown) => send({ id, result: { type: 'data', data } });
  let known: Context | undefined;

  function refuse(id: Id, cause: unknown): void {
    const error = getTRPCErrorFromUnknown(cause);
    logIfOurs(log, error);
    const unknownCall = { type: 'unknown', path: undefined, input: undefined, ctx: undefined } as const;
    send({ id, error: getTRPCErrorShape({ config, error, ...unknownCall }) });
  }

  async function subscribe(call: Call): Promise<Unsubscribable | undefined> {
    const { id } = call;
    try {
      const feed = (await carryOut(await context, call)) as Observable<unknown, never>;
      send({ id, result: { type: 'started' } });
      return feed.subscribe({ next: (data) => sendData(id, data) });
    } catch (error) {
      subscriptions.delete(id);
      refuse(id, error);
      return undefined;
    }
  }

  async function stop(id: Id): Promise<void> {
    const subscription = await subscriptions.get(id);
    if (!subscription || !subscriptions.delete(id)) return;
    subscription.unsubscribe();
    send({ id, result: { type: 'stopped' } });
  }

  async function answer(call: TRPCClientOutgoingMessage): Promise<void> {
    const { id } = call;
    try {
      if (call.method === 'subscription.stop') await stop(id);
      else if (call.method !== 'subscription') sendData(id, await carryOut(known ?? (await context), call));
      else if (subscriptions.has(id)) throw new TRPCError({ code: 'BAD_REQUEST', message: `The id ${id} is in use.` });
      else subscriptions.set(id, subscribe(call));
    } catch (error) {
      refuse(id, error);
    }
  }

  socket.on('message', (data) => {
    const text = data.toString();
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
      for (const call of calls) void answer(call);
    } catch (error) {
      refuse(null, error);
    }
  });

  socket.once('close', () => {
    for (const id of subscriptions.keys()) void stop(id);
  });

  context.then(
    (ctx) => (known = ctx),
    (error) => {
      refuse(null, error);
      // After the refusal has been written.
      setImmediate(() => socket.close());
    },
  );
}
