/** The error at the bottom. Drizzle's wrappers quote the query's parameters, which may be hands or secrets. */
export const rootCause = (error: unknown): unknown =>
  error instanceof Error && error.cause ? rootCause(error.cause) : error;

/** PostgreSQL's own codes. */
export const DISK_FULL = '53100';
export const READ_ONLY = '25006';
export const CRASHED = '57P02';
const UNIQUE_VIOLATION = '23505';
const FOREIGN_KEY_VIOLATION = '23503';
const DEADLOCK = '40P01';

// The socket's codes, the driver's, and PostgreSQL's classes 08 (connection),
// 53 (resources), 57 (cancelled or shutting down) and 58 (input and output).
const UNREACHABLE_CODES = /^(E(CONN|HOST|NET|NOTFOUND|AI_|PIPE|TIMEDOUT)|CONNECT|CANCEL_|QUE(RY|UE)_TIMEOUT|08|5[378])/;

export const failure = (code: string, message: string): Error => Object.assign(new Error(message), { code });

export function errorCodeOf(error: unknown): string {
  const cause = rootCause(error);
  return cause instanceof Error && 'code' in cause ? String(cause.code) : '';
}

/** A failure to connect to each of a host's addresses has a code but no message. */
export const reasonOf = (error: unknown): string => (rootCause(error) as Error).message || errorCodeOf(error);

/** Why the database cannot work for now, in a sentence for players. Undefined for any other failure. */
export function outageIn(error: unknown): string | undefined {
  const code = errorCodeOf(error);
  if (code === DISK_FULL) return "The server's disk is full, so nothing can be stored.";
  if (code === READ_ONLY) return 'The database is read-only, so nothing can be stored.';
  if (code === DEADLOCK) return 'Another change to the same data came in between, so nothing was changed.';
  return UNREACHABLE_CODES.test(code) ? 'The database is not answering.' : undefined;
}

export const isDuplicate = (error: unknown): boolean => errorCodeOf(error) === UNIQUE_VIOLATION;

/** Whether a row referred to another row that does not exist. */
export const isForeignKeyViolation = (error: unknown): boolean => errorCodeOf(error) === FOREIGN_KEY_VIOLATION;
