/** The error at the bottom. Drizzle's wrappers quote the query's parameters, which may be hands or secrets. */
export const rootCause = (error: unknown): unknown =>
  error instanceof Error && error.cause ? rootCause(error.cause) : error;

// The socket's codes, the driver's, and PostgreSQL's classes 08 (connection), 53 (resources) and 57P (shutting down).
const OUTAGE = /^(E(CONN|HOST|NET|NOTFOUND|AI_|PIPE|TIMEDOUT)|CONNECT|08|53|57P)/;

const UNIQUE_VIOLATION = '23505';

function codeOf(error: unknown): string {
  const cause = rootCause(error);
  return cause instanceof Error && 'code' in cause ? String(cause.code) : '';
}

export const isOutage = (error: unknown): boolean => OUTAGE.test(codeOf(error));

export const isDuplicate = (error: unknown): boolean => codeOf(error) === UNIQUE_VIOLATION;
