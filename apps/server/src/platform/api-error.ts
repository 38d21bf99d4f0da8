import { TRPCError } from '@trpc/server';
import { ZodError, z } from 'zod';
import { isForeignKeyViolation, outageIn } from './db/failures.ts';
import { type ErrorCode, Refusal } from './general.ts';

/** A request that the server itself turns down. */
export class ApiError extends Refusal<ErrorCode> {}

/** All that a caller is told of a failure. */
export interface Problem {
  readonly message: string;
  readonly code: ErrorCode;
}

/**
 * Puts the field's name in front of Zod's own message. Zod asks this only about an issue that its schema has no message
 * for, so our messages, which name their subject themselves, are left alone.
 */
function withFieldName(issue: z.core.$ZodRawIssue): string | undefined {
  if (!issue.path?.length) return undefined;
  const wording = z.config().localeError?.(issue);
  const reason = typeof wording === 'string' ? wording : wording?.message;
  return `${issue.path.map(String).join('.')}: ${reason}`;
}

// tRPC and Fastify call the schemas themselves and pass them no options, so this is set for the whole process. It is set
// in the module that reports the issues, so that nothing can report one without it.
z.config({ customError: withFieldName });

export const malformed = (message: string): Problem => ({ message, code: 'malformed' });

function problemInTransport({ code, message }: TRPCError): Problem | undefined {
  if (code === 'INTERNAL_SERVER_ERROR') return undefined;
  return { message, code: code === 'NOT_FOUND' ? 'not-found' : code === 'PAYLOAD_TOO_LARGE' ? 'too-big' : 'malformed' };
}

export function problemOf(error: unknown): Problem {
  const cause = error instanceof TRPCError ? error.cause : error;
  if (cause instanceof Refusal) return { message: cause.message, code: cause.code };
  const [issue] = cause instanceof ZodError ? cause.issues : [];
  if (issue) return malformed(issue.message);
  // A call checks an account before it stores a row that refers to it, so the account must have been deleted since.
  if (isForeignKeyViolation(cause)) return { message: 'That account has just been deleted.', code: 'user-not-found' };
  const outage = outageIn(cause);
  if (outage) return { message: `${outage} Try again shortly.`, code: 'database-down' };
  const problem = error instanceof TRPCError ? problemInTransport(error) : undefined;
  return problem ?? { message: 'Something went wrong on the server.', code: 'server-error' };
}
