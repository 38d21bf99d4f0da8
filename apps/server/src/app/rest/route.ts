import { ERROR_STATUS, type ErrorCode } from '@42/protocol';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { type Caller, callerFor } from '../router.ts';

const errorSchema = z
  .object({ message: z.string(), code: z.enum(Object.keys(ERROR_STATUS) as ErrorCode[]) })
  .meta({ id: 'Error' });

/** A route's response schemas: the given one on success, and otherwise an error. */
export const answers = <Schema extends z.ZodType>(schema: Schema) => ({
  200: schema,
  '4xx': errorSchema,
  '5xx': errorSchema,
});

/** The response schemas of a route that answers with text of this media type. */
export const answersText = (mediaType: string, description: string) => ({
  ...answers(z.string()),
  200: { description, content: { [mediaType]: { schema: z.string() } } },
});

/** Makes the reply a text file that a browser saves under this name. */
export function asDownload(reply: FastifyReply, mediaType: string, fileName: string): void {
  reply.type(`${mediaType}; charset=utf-8`).header('content-disposition', `attachment; filename="${fileName}"`);
}

/** The procedures, as whoever sent this request may call them. */
export const callerOf = async (request: FastifyRequest, reply: FastifyReply): Promise<Caller> =>
  callerFor(await request.server.contextFor(request, reply));
