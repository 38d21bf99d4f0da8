import { generateVAPIDKeys, type VapidKeys } from 'web-push';
import type { Db } from '../../platform/db/database.ts';
import { pushKeys } from './schema.ts';

/** The server's VAPID keys, which the first node to ask for them makes. */
export async function vapidKeysIn(db: Db): Promise<VapidKeys> {
  const [keys] = await db.select({ publicKey: pushKeys.publicKey, privateKey: pushKeys.privateKey }).from(pushKeys);
  if (keys) return keys;
  await db.insert(pushKeys).values(generateVAPIDKeys()).onConflictDoNothing();
  return vapidKeysIn(db);
}
