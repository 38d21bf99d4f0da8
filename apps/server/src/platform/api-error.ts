import { TRPCError } from '@trpc/server';
import { ZodError } from 'zod';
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
 * Our own schemas' messages are sentences that name their subject, while the library's need the field's name in front.
 * Only the closing full stop tells them apart: a Zod issue has the same code whoever worded it, and no field says who did.
 */
export function malformed(field: readonly PropertyKey[], reason: string): Problem {
  const isSentence = reason.endsWith('.') || field.length === 0;
  return { message: isSentence ? reason : `${field.map(String).join('.')}: ${reason}`, code: 'malformed' };
}

function problemInTransport({ code, message }: TRPCError): Problem | undefined {
  if (code === 'INTERNAL_SERVER_ERROR') return undefined;
  return { message, code: code === 'NOT_FOUND' ? 'not-found' : code === 'PAYLOAD_TOO_LARGE' ? 'too-big' : 'malformed' };
}

export function problemOf(error: unknown): Problem {
  const cause = error instanceof TRPCError ? error.cause : error;
  if (cause instanceof Refusal) return { message: cause.message, code: cause.code };
  const [issue] = cause instanceof ZodError ? cause.issues : [];
  if (issue) return malformed(issue.path, issue.message);
  // A call checks an account before it stores a row that refers to it, so the account must have been deleted since.
  if (isForeignKeyViolation(cause)) return { message: 'That account has just been deleted.', code: 'user-not-found' };
  const outage = outageIn(cause);
  if (outage) return { message: `${outage} Try again shortly.`, code: 'database-down' };
  const problem = error instanceof TRPCError ? problemInTransport(error) : undefined;
  return problem ?? { message: 'Something went wrong on the server.', code: 'server-error' };
}
