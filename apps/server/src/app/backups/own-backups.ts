import { mkdir, readdir, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { sql } from 'drizzle-orm';
import type { Services } from '../../core/services.ts';
import { type OwnBackup, ownBackupFile, ownBackupsIn } from '../../platform/db/data-folder.ts';
import { type Db, rowsOf } from '../../platform/db/database.ts';
import { MINUTE } from '../../platform/durations.ts';
import { type Chore, repeat } from '../../platform/repeat.ts';
import { isEmpty } from './backup.ts';
import { saveBackup } from './backup-file.ts';
import { exportOf } from './exports.ts';

const LOOK_EVERY = MINUTE;

/** A backup is promised within an hour of each change. Half of that leaves time to make one, or to try again. */
const MIN_INTERVAL = 30 * MINUTE;

const RETRY_DELAY = 10 * MINUTE;

/** The very latest are kept, and the last of each of the latest days that have any. */
const KEPT = { latest: 4, days: 7 };

/** PostgreSQL's next transaction id, which goes up with every transaction that writes, and with nothing else. */
async function changeCountOf(db: Db): Promise<string | undefined> {
  const result = await db.execute(sql`select pg_snapshot_xmax(pg_current_snapshot())::text as count`);
  return rowsOf<{ count: string }>(result)[0]?.count;
}

function outdated(backups: readonly OwnBackup[]): OwnBackup[] {
  const lastOfEachDay = new Map(backups.map((backup) => [new Date(backup.madeAt).toISOString().slice(0, 10), backup]));
  const kept = [...backups.slice(-KEPT.latest), ...[...lastOfEachDay.values()].slice(-KEPT.days)];
  return backups.filter((backup) => !kept.includes(backup));
}

/** A server that was killed while it made a backup leaves a draft. */
async function removeDrafts(folder: string): Promise<void> {
  for (const name of await readdir(folder)) {
    if (/^texas42-[\dTZ-]+\.jsonl\.gz\.part$/.test(name)) await rm(join(folder, name));
  }
}

/** Nobody else looks after the embedded database, so the server backs it up as it changes, in case its files are damaged. */
export function keepOwnBackups(
  parts: Pick<Services, 'db' | 'readSnapshot' | 'settings' | 'clock'>,
  onError: (error: unknown) => void,
): Pick<Chore, 'stop'> {
  const { db, settings, clock } = parts;
  if (settings.DATABASE_URL) return { async stop() {} };
  const stopping = new AbortController();
  let backedUpCount: string | undefined;
  let failedAt = -Infinity;

  async function backUpIfDue(): Promise<void> {
    const now = clock.now();
    const backups = await ownBackupsIn(settings.DATA_DIR);
    // A backup may be dated later than now, if the clock has been set back.
    const isTooSoon = backups.some(({ madeAt }) => Math.abs(now - madeAt) < MIN_INTERVAL);
    if (isTooSoon || now < failedAt + RETRY_DELAY) return;
    const count = await changeCountOf(db);
    if (count === backedUpCount || (await isEmpty(db))) return;

    const file = ownBackupFile(settings.DATA_DIR, now);
    await mkdir(dirname(file), { recursive: true });
    await removeDrafts(dirname(file));
    await saveBackup(exportOf('backup', parts), file, stopping.signal);
    backedUpCount = count;
    for (const old of outdated([...backups, { file, madeAt: now }])) await rm(old.file);
  }

  function onFailure(error: unknown): void {
    failedAt = clock.now();
    if (!stopping.signal.aborted) onError(error);
  }

  const chore = repeat(clock, LOOK_EVERY, onFailure, backUpIfDue);
  chore.flush();
  return {
    stop() {
      stopping.abort();
      return chore.stop();
    },
  };
}
