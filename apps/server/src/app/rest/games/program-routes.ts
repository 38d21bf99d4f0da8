import { createMatch, viewFor } from '@42/engine';
import { moveSchema } from '@42/protocol';
import type { Room } from '@42/room';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { FastifyPluginAsyncZod } from 'fastify-type-provider-zod';
import { z } from 'zod';
import { placeSchema } from '../../../core/rooms/seats.ts';
import { waitWhile } from '../../../core/rooms/waiting.ts';
import { answers, answersText, callerOf } from '../route.ts';
import { viewSchema } from './engine-entities.ts';
import { anySeatPayload, positionPayload } from './payloads.ts';

const params = z.object({ roomCode: z.string() });
const tags = ['programs'];

const viewQuery = anySeatPayload.extend({
  after: z
    .string()
    .regex(/^\d{1,15}$/, 'it must be the position from an earlier answer, a whole number')
    .transform(Number)
    .optional()
    .describe('Waits up to 25 seconds for the table to leave this position'),
});

const movePayload = anySeatPayload.extend({ move: moveSchema, ...positionPayload.shape });

const viewReply = answers(z.object({ view: viewSchema, position: z.int() }));

type Place = z.input<typeof placeSchema>;

async function seenFrom(request: FastifyRequest, reply: FastifyReply, place: Place) {
  const { game, settings, you, position } = (await (await callerOf(request, reply)).room.attend(place)).view;
  // Until the seats are full, the first deal is all that is due.
  return { view: game ?? viewFor(createMatch(settings.rules), you?.seat ?? 'public'), position };
}

/** The table in the engine's own terms, for someone's own bot. */
export const programRoutes: FastifyPluginAsyncZod = async (app) => {
  const waits = new Set<AbortController>();
  app.addHook('preClose', async () => {
    for (const wait of waits) wait.abort();
  });

  async function hold(request: FastifyRequest, reply: FastifyReply, place: Place, shouldWait: (room: Room) => boolean) {
    const wait = new AbortController();
    waits.add(wait);
    reply.raw.once('close', () => wait.abort());
    try {
      await waitWhile(await app.contextFor(request, reply), placeSchema.parse(place), shouldWait, wait.signal);
    } finally {
      waits.delete(wait);
    }
    // A server that is stopping would wait for this connection to go idle and time out.
    if (wait.signal.aborted) reply.header('connection', 'close');
  }

  app.get(
    '/:roomCode/view',
    { schema: { summary: "Read a seat's view", tags, params, querystring: viewQuery, response: viewReply } },
    async (request, reply) => {
      const { after, playerId } = request.query;
      const place = { code: request.params.roomCode, playerId };
      if (after !== undefined) await hold(request, reply, place, ({ position }) => position === after);
      return seenFrom(request, reply, place);
    },
  );

  app.post(
    '/:roomCode/move',
    { schema: { summary: 'Make any move', tags, params, body: movePayload, response: viewReply } },
    async (request, reply) => {
      const { room } = await callerOf(request, reply);
      const { move, position } = request.body;
      const code = request.params.roomCode;
      const { players } = (await room.attend({ code })).view;
      const place = { code, playerId: request.body.playerId ?? players.find(({ seat }) => seat === move.seat)?.id };
      // A view knows nothing of pauses, so a lead waits for the last trick to be gathered.
      const isEarly = (current: Room) =>
        current.pause?.kind === 'trick' &&
        current.publicView?.turn === move.seat &&
        current.position === (position ?? current.position);
      await hold(request, reply, place, isEarly);
      await (await callerOf(request, reply)).room.act({ ...place, command: { type: 'move', move }, position });
      return seenFrom(request, reply, place);
    },
  );

  app.get(
    '/:roomCode/record',
    {
      schema: {
        summary: 'Read the finished hands',
        tags,
        params,
        response: answersText('text/plain', 'A text record'),
      },
    },
    async (request, reply) => {
      const record = await (await callerOf(request, reply)).room.record({ code: request.params.roomCode });
      return reply.type('text/plain; charset=utf-8').send(record);
    },
  );
};
