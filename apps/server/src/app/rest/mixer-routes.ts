import { scoreSchema } from '@42/protocol';
import type { FastifyPluginAsyncZod } from 'fastify-type-provider-zod';
import { answerAfter, mayUndo, routeWithId } from './tournament-call.ts';

const REMEDIES = [
  ['fill-seats', 'In a mixer, give the seats of those who have left a table to players who have none'],
  ['call-off', "In a mixer, end a table's game with no result"],
] as const;

export const mixerRoutes: FastifyPluginAsyncZod = async (app) => {
  const body = scoreSchema.pick({ teams: true }).extend({ mayUndo });
  for (const [type, summary] of REMEDIES) {
    app.post(`/:code/matches/:id/${type}`, routeWithId(summary, body), (request, reply) =>
      answerAfter(request, reply, (procedures, code) => {
        const { teams, mayUndo } = request.body;
        return procedures.direct({ code, mayUndo, change: { type, match: request.params.id, teams } });
      }),
    );
  }
};
