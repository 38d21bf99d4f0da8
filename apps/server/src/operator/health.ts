import { statfs } from 'node:fs/promises';
import { basename } from 'node:path';
import product from '../../../../package.json' with { type: 'json' };
import { problemOf } from '../api-error.ts';
import { dailyBackupsIn } from '../db/data-folder.ts';
import { checkHealth } from '../operations/monitoring.ts';
import type { Services } from '../services.ts';

async function aboutFolder(dataDir: string) {
  const [{ bavail, bsize }, backups] = [await statfs(dataDir), await dailyBackupsIn(dataDir)];
  return { freeBytes: bavail * bsize, lastBackup: backups.map((file) => basename(file)).at(-1) ?? null };
}

/** Of the node that answers. */
export const healthOf = async ({ db, settings, rooms, bots }: Services) => ({
  trouble: await checkHealth(db).then(
    () => null,
    (error) => problemOf(error).message,
  ),
  version: product.version,
  upSeconds: Math.round(process.uptime()),
  memoryBytes: process.memoryUsage.rss(),
  rooms: rooms.size,
  botsWaiting: bots.waiting,
  embedded: settings.DATABASE_URL ? null : await aboutFolder(settings.DATA_DIR),
});
