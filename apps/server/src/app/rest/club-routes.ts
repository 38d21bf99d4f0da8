import { roomCodeIn } from '@42/protocol';
import type { FastifyPluginAsyncZod } from 'fastify-type-provider-zod';
import { z } from 'zod';
import { answersText, asDownload, callerOf } from './route.ts';

const ofSeason = z.object({ season: z.string().optional().describe('Any day of the season. By default, today') });
const ofAllSeasons: z.ZodType<z.infer<typeof ofSeason>> = z.object({});

const EXPORTS = [
  ['table', "Export a season's table", ofSeason],
  ['results', "Export each player's result in each of a season's events", ofSeason],
  ['events', 'Export the list of all events', ofAllSeasons],
  ['roster', 'Export the roster, for an organiser', ofAllSeasons],
] as const;

const params = z.object({ code: z.string() });
const response = answersText('text/csv', 'A sheet');

export const clubRoutes: FastifyPluginAsyncZod = async (app) => {
  for (const [sheet, summary, querystring] of EXPORTS) {
    app.get(
      `/:code/${sheet}.csv`,
      { schema: { summary, tags: ['clubs'], params, querystring, response } },
      async (request, reply) => {
        const { club } = await callerOf(request, reply);
        const { season } = request.query;
        const text = await club.sheet({ code: request.params.code, sheet, season });
        const file = [sheet, roomCodeIn(request.params.code), season].filter(Boolean).join('-');
        asDownload(reply, 'text/csv', `${file}.csv`);
        return reply.send(text);
      },
    );
  }
};
