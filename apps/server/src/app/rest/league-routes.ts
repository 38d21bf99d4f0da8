import { contactSchema, daySchema, scoreSchema, substitutionSchema } from '@42/protocol';
import { teamById } from '@42/tournament';
import type { FastifyPluginAsyncZod } from 'fastify-type-provider-zod';
import { z } from 'zod';
import { calendarOf } from '../../features/tournaments/calendar.ts';
import { ApiError } from '../../platform/api-error.ts';
import { answers, answersText, asDownload, callerOf } from './route.ts';
import { answerAfter, params, response, routeWithId, tags } from './tournament-call.ts';

const seen = scoreSchema.pick({ teams: true });

const contactsSchema = z.object({
  contacts: z.array(z.object({ team: z.string().nullable(), name: z.string(), contact: z.string() })),
});

export const leagueRoutes: FastifyPluginAsyncZod = async (app) => {
  app.patch(
    '/:code/matches/:id',
    routeWithId("Move a league's match to another day", seen.extend({ day: daySchema })),
    (request, reply) =>
      answerAfter(request, reply, (procedures, code) =>
        procedures.direct({ code, change: { type: 'move-match', match: request.params.id, ...request.body } }),
      ),
  );

  app.patch(
    '/:code/rounds/:number',
    {
      schema: {
        summary: "Move a league's round to another day",
        tags,
        params: params.extend({ number: z.coerce.number().int() }),
        body: z.object({ day: daySchema }),
        response,
      },
    },
    (request, reply) =>
      answerAfter(request, reply, (procedures, code) =>
        procedures.direct({ code, change: { type: 'move-round', round: request.params.number, ...request.body } }),
      ),
  );

  app.put(
    '/:code/matches/:id/substitute',
    routeWithId("Name a substitute for one of a league's matches", substitutionSchema.omit({ match: true })),
    (request, reply) =>
      answerAfter(request, reply, (procedures, code) =>
        procedures.arrange({ code, change: { type: 'name-substitute', match: request.params.id, ...request.body } }),
      ),
  );

  app.post('/:code/matches/:id/online', routeWithId("Open a table for a league's match", seen), (request, reply) =>
    answerAfter(request, reply, (procedures, code) =>
      procedures.arrange({ code, change: { type: 'play-online', match: request.params.id, ...request.body } }),
    ),
  );

  app.put(
    '/:code/teams/:id/contact',
    routeWithId(
      "Say how to reach one of a team's players",
      substitutionSchema.pick({ place: true }).extend({ contact: contactSchema }),
    ),
    (request, reply) =>
      answerAfter(request, reply, async (procedures, code) => {
        const { place, contact } = request.body;
        const { tournament } = await procedures.read({ code });
        const player = teamById(tournament, request.params.id)?.players[place];
        if (!player) throw new ApiError('no-such-team', 'This tournament has no such team.');
        await procedures.setContacts({ code, contacts: [{ player: player.id, contact }] });
      }),
  );

  app.get(
    '/:code/contacts',
    { schema: { summary: 'The contact details that you may see', tags, params, response: answers(contactsSchema) } },
    async (request, reply) => {
      const { contacts } = await (await callerOf(request, reply)).tournament.contacts(request.params);
      return { contacts: contacts.map(({ team, name, contact }) => ({ team, name, contact })) };
    },
  );

  app.get(
    '/:code/calendar.ics',
    {
      schema: {
        summary: "Export a league's matches as a calendar",
        tags,
        params,
        querystring: z.object({ team: z.string().optional().describe("With a team's id, only its matches") }),
        response: answersText('text/calendar', 'An iCalendar file'),
      },
    },
    async (request, reply) => {
      const watched = await (await callerOf(request, reply)).tournament.read(request.params);
      const file = calendarOf(watched, request.query.team);
      asDownload(reply, 'text/calendar', `league-${watched.code}.ics`);
      return reply.send(file);
    },
  );
};
