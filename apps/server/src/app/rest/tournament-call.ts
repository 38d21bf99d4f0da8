// What the REST routes about a tournament share.
import type { WatchedTournament } from '@42/protocol';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { z } from 'zod';
import type { Caller } from '../router.ts';
import { answers, callerOf } from './route.ts';
import { tournamentAsJson, tournamentSchema } from './tournament-shape.ts';

export const params = z.object({ code: z.string() });
export const tags = ['tournaments'];

export const response = answers(z.object({ tournament: tournamentSchema }));

/** The answer is JSON already, and Fastify sends a string as it is. */
export const answer = (reply: FastifyReply, watched: WatchedTournament) =>
  reply.type('application/json; charset=utf-8').send(tournamentAsJson(watched));

type Procedures = Caller['tournament'];

/** Makes the call, and answers with the tournament as it then is. */
export async function answerAfter(
  request: FastifyRequest<{ Params: { code: string } }>,
  reply: FastifyReply,
  call?: (procedures: Procedures, code: string) => Promise<unknown>,
) {
  const { tournament: procedures } = await callerOf(request, reply);
  const { code } = request.params;
  await call?.(procedures, code);
  return answer(reply, await procedures.read({ code }));
}

export const mayUndo = z
  .boolean()
  .default(true)
  .describe('With false, a change that would take away a score or a pairing is refused, in words that name them');

const paramsWithId = params.extend({ id: z.string() });

export const route = <Body extends z.ZodType>(summary: string, body: Body) => ({
  schema: { summary, tags, params, body, response },
});

/** A route about one team or one match. */
export const routeWithId = <Body extends z.ZodType>(summary: string, body: Body) => ({
  schema: { summary, tags, params: paramsWithId, body, response },
});
