import { difficultySchema, engineRulesSchema, presetSchema, seatSchema } from '@42/protocol';
import { isRated, wholeRules } from '@42/room';
import type { FastifyPluginAsyncZod } from 'fastify-type-provider-zod';
import { z } from 'zod';
import type { OpenTable } from '../../features/finding/open-tables.ts';
import { joinPayload } from './games/payloads.ts';
import { presentSeat, seatReply } from './games/routes.ts';
import { answers, callerOf } from './route.ts';

const tags = ['games'];

const tableSchema = z.object({
  roomCode: z.string(),
  playing: z.boolean().describe('Whether a match is under way'),
  rated: z.boolean(),
  preset: presetSchema,
  rules: engineRulesSchema,
  turnSeconds: z.int().nullable(),
  players: z.array(
    z.object({
      seat: seatSchema,
      name: z.string(),
      botLevel: difficultySchema.nullable(),
      rating: z.int().nullable().describe('Null for a guest, and before the first rated match'),
      provisional: z.boolean(),
    }),
  ),
  freeSeats: z.array(seatSchema).readonly().describe("Those that are empty, or a bot's"),
});

const present = ({ isPlaying, settings, ...table }: OpenTable): z.infer<typeof tableSchema> => ({
  ...table,
  playing: isPlaying,
  rated: isRated(settings),
  preset: settings.preset,
  // A listing that an earlier release stored lacks the house rules that were added since.
  rules: wholeRules(settings.rules),
});

export const findingRoutes: FastifyPluginAsyncZod = async (app) => {
  app.get(
    '/tables',
    { schema: { summary: 'The open tables', tags, response: answers(z.object({ tables: z.array(tableSchema) })) } },
    async (request, reply) => ({ tables: (await (await callerOf(request, reply)).finding.tables()).map(present) }),
  );

  app.post(
    '/play-now',
    { schema: { summary: 'Take a seat with whoever else is looking', tags, body: joinPayload, response: seatReply } },
    async (request, reply) => {
      const { finding, room } = await callerOf(request, reply);
      return presentSeat(room, await finding.playNow({ name: request.body.playerName }));
    },
  );
};
