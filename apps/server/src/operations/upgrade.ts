import type { Db } from '../db/database.ts';
import { adoptPlayedMatches } from '../results/release-1.ts';
import { listOldRooms } from '../rooms/directory.ts';

/** What migrations cannot do, because it takes the rules to read a room or a record. It may be repeated, or cut short. */
export async function upgradeData(db: Db): Promise<void> {
  await listOldRooms(db);
  await adoptPlayedMatches(db);
}
