// The embedded database opens for one process only, so while a server has it, the command line asks that server.
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { PassThrough, Readable } from 'node:stream';
import type { ReadableStream } from 'node:stream/web';
import type { FastifyInstance } from 'fastify';
import { type Db, openDatabase } from '../db/database.ts';
import type { Services } from '../services.ts';
import type { Settings } from '../settings.ts';
import { digestOf, newToken } from '../tokens.ts';
import { writeBackup, writeReports } from './backup.ts';

const EXPORTS = { backup: writeBackup, reports: writeReports };

type Export = keyof typeof EXPORTS;

const keyFile = ({ DATA_DIR }: Settings) => join(DATA_DIR, 'operator.json');

export function exportOf(name: Export, db: Db, afterwards?: () => Promise<void>): Readable {
  const stream = new PassThrough();
  const closed = new AbortController();
  stream.on('close', () => closed.abort());
  const write = async (line: string) => void (stream.write(`${line}\n`) || (await once(stream, 'drain', closed)));
  EXPORTS[name](db, write)
    .finally(afterwards)
    .then(
      () => stream.end(),
      (error) => stream.destroy(error),
    );
  return stream;
}

/** Answers whoever can read the data folder, where it leaves its address and a key. */
export function offerExports(app: FastifyInstance, { settings, db }: Services): void {
  if (settings.DATABASE_URL) return;
  const key = newToken();
  for (const name of Object.keys(EXPORTS) as Export[]) {
    app.post(`/operator/${name}`, (request, reply) =>
      digestOf(request.headers.authorization ?? '') === digestOf(key)
        ? reply.send(exportOf(name, db))
        : reply.callNotFound(),
    );
  }
  app.addHook('onListen', () =>
    writeFile(keyFile(settings), JSON.stringify({ origin: app.listeningOrigin, key }), { mode: 0o600 }),
  );
  app.addHook('onClose', () => rm(keyFile(settings), { force: true }));
}

async function askServer(name: Export, settings: Settings): Promise<Readable | undefined> {
  const { origin, key } = JSON.parse(await readFile(keyFile(settings), 'utf8'));
  const { ok, body } = await fetch(`${origin}/operator/${name}`, { method: 'POST', headers: { authorization: key } });
  return ok && body ? Readable.fromWeb(body as ReadableStream) : undefined;
}

/** Lines of JSON, from the running server or else from the database itself. */
export async function readExport(name: Export, settings: Settings, migrationsFolder: string): Promise<Readable> {
  if (!settings.DATABASE_URL) {
    if (!existsSync(join(settings.DATA_DIR, 'database')))
      throw new Error(`there is no database in ${settings.DATA_DIR}; set DATA_DIR or DATABASE_URL`);
    const served = await askServer(name, settings).catch(() => undefined);
    if (served) return served;
  }
  const { db, close } = await openDatabase(settings, migrationsFolder);
  return exportOf(name, db, close);
}
