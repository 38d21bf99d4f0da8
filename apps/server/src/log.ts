import { type Logger, pino, stdSerializers } from 'pino';
import { rootCause } from './db/failures.ts';
import type { Settings } from './settings.ts';

/** Only what says where an error came from. A driver's other fields quote the query and its row. */
function describe(error: unknown) {
  const { type, message, code, stack } = stdSerializers.err(rootCause(error) as Error);
  return { type, message, code, stack };
}

export const createLog = ({ LOG_LEVEL }: Settings): Logger =>
  pino({ level: LOG_LEVEL, serializers: { err: describe } });
