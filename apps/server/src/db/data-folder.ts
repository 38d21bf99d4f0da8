// What lies where in DATA_DIR.
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';

export const databaseFolder = (dataDir: string): string => join(dataDir, 'database');

/** A running server's address, and the key that commands ask it by. */
export const serverKeyFile = (dataDir: string): string => join(dataDir, 'operator.json');

export const dailyBackupFile = (dataDir: string, day: Date): string =>
  join(dataDir, 'backups', `texas42-${day.toISOString().slice(0, 10)}.jsonl.gz`);

/** Oldest first. */
export async function dailyBackupsIn(dataDir: string): Promise<string[]> {
  const names = await readdir(join(dataDir, 'backups')).catch(() => []);
  return names
    .filter((name) => /^texas42-\d{4}-\d\d-\d\d\.jsonl\.gz$/.test(name))
    .sort()
    .map((name) => join(dataDir, 'backups', name));
}
