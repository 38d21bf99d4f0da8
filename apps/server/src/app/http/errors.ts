import { ERROR_STATUS } from '@42/protocol';
import type { FastifyBaseLogger, FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import { hasZodFastifySchemaValidationErrors } from 'fastify-type-provider-zod';
import { ApiError, malformed, type Problem, problemOf } from '../../platform/api-error.ts';

/** Describes a request that Fastify itself has refused, before any route saw it. */
function problemWithRequest(error: FastifyError): Problem | undefined {
  const [issue] = hasZodFastifySchemaValidationErrors(error) ? error.validation : [];
  if (issue) return malformed(issue.message ?? error.message);
  if (error.statusCode === 413) return { message: 'The request is too big.', code: 'too-big' };
  return error.statusCode && error.statusCode < 500 ? malformed(error.message) : undefined;
}

export const noSuchCall = ({ method }: FastifyRequest) =>
  new ApiError('not-found', `There is no ${method} call at that path.`);

export function logIfOurs(log: FastifyBaseLogger, err: unknown, { code }: Problem = problemOf(err)): void {
  if (ERROR_STATUS[code] >= 500) log.error({ err }, 'A request failed');
}

export function answerError(error: FastifyError, request: FastifyRequest, reply: FastifyReply): void {
  const problem = problemWithRequest(error) ?? problemOf(error);
  logIfOurs(request.log, error, problem);
  void reply.status(ERROR_STATUS[problem.code]).send(problem);
}
