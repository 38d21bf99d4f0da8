import { entrySchema, formatSchema, scoreSchema, tieSchema, tournamentNameSchema } from '@42/protocol';
import { partnersChange } from '@42/tournament';
import type { FastifyPluginAsyncZod } from 'fastify-type-provider-zod';
import { z } from 'zod';
import { resultsSheet, standingsSheet } from '../../features/tournaments/exports.ts';
import { ApiError } from '../../platform/api-error.ts';
import { leagueRoutes } from './league-routes.ts';
import { mixerRoutes } from './mixer-routes.ts';
import { answersText, asDownload, callerOf } from './route.ts';
import { answer, answerAfter, mayUndo, params, response, route, routeWithId, tags } from './tournament-call.ts';

const keepBracket = z.boolean().default(false).describe('With true, a bracket that is drawn stays as it is');

const EXPORTS = [
  ['standings', 'Export the standings', standingsSheet],
  ['results', "Export every match's result", resultsSheet],
] as const;

export const tournamentRoutes: FastifyPluginAsyncZod = async (app) => {
  await app.register(leagueRoutes);
  await app.register(mixerRoutes);

  app.post(
    '',
    {
      schema: {
        summary: 'Make a tournament',
        tags,
        body: formatSchema.extend({ name: tournamentNameSchema }),
        response,
      },
    },
    async (request, reply) => {
      const { tournament: procedures } = await callerOf(request, reply);
      const { name, ...format } = request.body;
      return answer(reply, await procedures.read(await procedures.create({ name, format })));
    },
  );

  app.get('/:code', { schema: { summary: 'Read a tournament', tags, params, response } }, (request, reply) =>
    answerAfter(request, reply),
  );

  app.post(
    '/:code/teams',
    route('Sign a team up, or in a mixer one player', entrySchema.extend({ mayUndo })),
    (request, reply) =>
      answerAfter(request, reply, async (procedures, code) => {
        const { mayUndo, ...entry } = request.body;
        if (entry.players.length === 1 && !partnersChange((await procedures.read({ code })).tournament.format)) {
          throw new ApiError('malformed', 'A team is two players.');
        }
        const { isDirector } = await procedures.role({ code });
        await procedures.signUp({ code, entry, mayUndo, isOwn: !isDirector });
      }),
  );

  app.post(
    '/:code/teams/import',
    route('Add the teams of a sheet', z.object({ csv: z.string('The sheet is required, as text.'), mayUndo })),
    (request, reply) =>
      answerAfter(request, reply, (procedures, code) => procedures.importSheet({ code, ...request.body })),
  );

  app.post('/:code/advance', route('Start, or draw the next round or stage', z.object({})), (request, reply) =>
    answerAfter(request, reply, (procedures, code) => procedures.direct({ code, change: { type: 'advance' } })),
  );

  const leaving = routeWithId(
    'Mark a team as gone home, or as back',
    z.object({ gone: z.boolean('`gone` is true or false.'), mayUndo }),
  );
  app.patch('/:code/teams/:id', leaving, (request, reply) =>
    answerAfter(request, reply, (procedures, code) => {
      const { gone, mayUndo } = request.body;
      return procedures.direct({
        code,
        mayUndo,
        change: { type: 'set-gone', team: request.params.id, isGone: gone },
      });
    }),
  );

  app.post(
    '/:code/ties',
    route('Settle a tie for the last place, by a play-off or by lot', tieSchema),
    (request, reply) =>
      answerAfter(request, reply, (procedures, code) =>
        procedures.direct({ code, change: { type: 'settle-tie', ...request.body } }),
      ),
  );

  const scoring = routeWithId(
    'Enter or correct a score',
    scoreSchema.omit({ match: true }).extend({ mayUndo, keepBracket }),
  );
  app.put('/:code/matches/:id', scoring, (request, reply) =>
    answerAfter(request, reply, (procedures, code) =>
      procedures.score({ code, match: request.params.id, ...request.body }),
    ),
  );

  for (const [name, summary, sheetOf] of EXPORTS) {
    app.get(
      `/:code/${name}.csv`,
      { schema: { summary, tags, params, response: answersText('text/csv', 'A sheet') } },
      async (request, reply) => {
        const { code, tournament } = await (await callerOf(request, reply)).tournament.read(request.params);
        asDownload(reply, 'text/csv', `${name}-${code}.csv`);
        return reply.send(sheetOf(tournament));
      },
    );
  }
};
