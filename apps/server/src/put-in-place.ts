import { rename } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';

/** What Windows says while an antivirus or an indexer has a new file open. */
const HELD_BY_ANOTHER = ['EPERM', 'EACCES', 'EBUSY'];

const [TRIES, REST] = [50, 200];

/** Gives a finished draft, file or folder, its real name. */
export async function putInPlace(draft: string, path: string): Promise<void> {
  for (let tries = 1; ; tries++) {
    try {
      return await rename(draft, path);
    } catch (error) {
      if (tries === TRIES || !HELD_BY_ANOTHER.includes((error as NodeJS.ErrnoException).code ?? '')) throw error;
      await sleep(REST);
    }
  }
}
