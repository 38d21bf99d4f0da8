import { once } from 'node:events';
import { PassThrough, type Readable } from 'node:stream';
import { writeBackup, writeReports } from './backup.ts';
import type { Source } from './snapshot.ts';

export const EXPORTS = { backup: writeBackup, reports: writeReports };

export type Export = keyof typeof EXPORTS;

/** Lines of JSON, made as fast as they are read. */
export function exportOf(name: Export, source: Source, afterwards?: () => Promise<void>): Readable {
  const stream = new PassThrough();
  const closed = new AbortController();
  stream.on('close', () => closed.abort());
  const write = async (line: string) => void (stream.write(`${line}\n`) || (await once(stream, 'drain', closed)));
  EXPORTS[name](source, write)
    .finally(afterwards)
    .then(
      () => stream.end(),
      (error) => stream.destroy(error),
    );
  return stream;
}
