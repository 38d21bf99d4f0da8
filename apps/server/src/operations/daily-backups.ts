import { existsSync } from 'node:fs';
import { mkdir, rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import type { Clock } from '@42/room';
import { dailyBackupFile, dailyBackupsIn } from '../db/data-folder.ts';
import { type Chore, repeat } from '../repeat.ts';
import type { Settings } from '../settings.ts';
import { saveBackup } from './backup-file.ts';
import { exportOf } from './exports.ts';
import type { Source } from './snapshot.ts';

const KEPT = 7;

const LOOK_EVERY = 10 * 60_000;

/** A power cut can damage the embedded database, so it is backed up on each day that the server runs. */
export function keepDailyBackups(
  source: Source,
  { DATA_DIR, DATABASE_URL }: Settings,
  clock: Clock,
  onError: (error: unknown) => void,
): Pick<Chore, 'stop'> {
  if (DATABASE_URL) return { async stop() {} };
  const stopping = new AbortController();
  const report = (error: unknown) => stopping.signal.aborted || onError(error);
  const chore = repeat(clock, LOOK_EVERY, report, async () => {
    const file = dailyBackupFile(DATA_DIR, new Date(clock.now()));
    if (existsSync(file)) return;
    const older = await dailyBackupsIn(DATA_DIR);
    await mkdir(dirname(file), { recursive: true });
    await saveBackup(exportOf('backup', source), file, stopping.signal);
    for (const old of older.slice(0, 1 - KEPT)) await rm(old);
  });
  chore.flush();
  return {
    stop() {
      stopping.abort();
      return chore.stop();
    },
  };
}
